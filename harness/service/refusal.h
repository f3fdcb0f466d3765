#pragma once

#include <string>

#include "service/http.h"

namespace assay::service {

// Thrown by a route to answer with an error.
struct Refusal {
  int status;
  std::string message;
  std::map<std::string, std::string> headers;
};

}  // namespace assay::service
