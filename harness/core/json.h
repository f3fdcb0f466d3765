// A JSON value. It keeps the JSON library, which is slow to compile, inside one source file.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace assay {

class Json {
 public:
  using Member = std::pair<std::string_view, Json>;

  Json();
  Json(bool value);
  Json(std::int64_t value);
  template <std::integral Integer>
  Json(Integer value) : Json(static_cast<std::int64_t>(value)) {}
  Json(double value);
  Json(std::string_view value);
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}
  Json(const std::vector<std::string>& values);
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  // Members keep the order in which they were set.
  static Json object(std::initializer_list<Member> members = {});
  static Json array();
  // Throws InputError, with `origin` as the name of the text.
  static Json parse(std::string_view text, std::string_view origin);

  Json& set(std::string_view key, Json value);
  Json& push(Json value);

  // One line of valid JSON, whatever bytes its strings hold.
  std::string dump() const;

  bool is_null() const;
  // The member, or null if there is none.
  Json operator[](std::string_view key) const;
  // These throw InputError if the value is of another type. Null has no items and no keys.
  std::vector<Json> items() const;
  std::vector<std::string> keys() const;
  std::string string() const;
  std::int64_t integer() const;
  double number() const;
  bool boolean() const;

 private:
  static Json wrap(nlohmann::ordered_json value);

  std::unique_ptr<nlohmann::ordered_json> value_;
};

}  // namespace assay
