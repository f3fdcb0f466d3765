// Whose is each file?
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "batch/class.h"
#include "batch/downloads.h"
#include "batch/item.h"
#include "batch/problem_names.h"

namespace assay::batch {

// What is known of files by their names.
struct Naming {
  const ProblemNames& problems;
  const build::Languages& languages;
  std::string language;  // as in GatherOptions

  // Null if a file of this name is not source code.
  const build::Language* language_of(const std::string& name) const;
};

struct OwnedFile {
  // What ties a file to its problem, the weakest first.
  enum class Tie { None, Folder, Name, WholeName };

  const Item* item = nullptr;  // anything but a folder that has something in it
  std::string folder;          // the way to it within the student's work, ending in "/" or empty
  std::string name;            // as the student had it
  std::optional<std::size_t> problem;
  Tie tie = Tie::None;
  bool late = false;
};

struct HandIn {
  Owner owner;
  std::vector<OwnedFile> files;
};

struct Ownership {
  std::vector<HandIn> hand_ins;
  std::vector<LeftOut> unowned;
};

// The items must outlive the result.
Ownership find_owners(const Item& root, const Naming& naming);

// Why litter, a faulty item or an empty folder is left out. Nothing for a file.
std::optional<LeftOut> why_unusable(const Item& item);

}  // namespace assay::batch
