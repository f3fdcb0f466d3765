#include "core/json.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace assay {
namespace {

using Value = nlohmann::ordered_json;

// Copying and printing a value recurse, so its depth must be bounded.
constexpr int kMaxDepth = 64;

const Value& expect(const Value& value, bool matches, std::string_view wanted) {
  if (!matches) throw InputError("expected {} in JSON, found {}", wanted, value.type_name());
  return value;
}

// The library could count depth in a callback, but with one it reads a list of objects in quadratic
// time. It also takes a NUL byte for the end of the text.
void check_outline(std::string_view text, std::string_view origin) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth >= 0; ++i) {
    const char c = text[i];
    if (c == '\0') throw InputError("{}: not valid JSON, at byte {}", origin, i + 1);
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\') ++i;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if ((c == '[' || c == '{') && ++depth > kMaxDepth) {
      throw InputError("{}: JSON is nested over {} deep", origin, kMaxDepth);
    }
  }
}

}  // namespace

Json::Json() : value_(std::make_unique<Value>()) {}
Json::Json(bool value) : value_(std::make_unique<Value>(value)) {}
Json::Json(std::int64_t value) : value_(std::make_unique<Value>(value)) {}
Json::Json(std::string_view value) : value_(std::make_unique<Value>(std::string(value))) {}
Json::Json(const std::vector<std::string>& values) : value_(std::make_unique<Value>(values)) {}
Json::Json(const Json& other) : value_(std::make_unique<Value>(*other.value_)) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

// A whole number is written as one: 100, not 100.0.
Json::Json(double value)
    : value_(std::abs(value) < 1e15 && value == std::floor(value)
                 ? std::make_unique<Value>(static_cast<std::int64_t>(value))
                 : std::make_unique<Value>(value)) {}

Json& Json::operator=(Json other) noexcept {
  value_.swap(other.value_);
  return *this;
}

Json Json::wrap(Value value) {
  Json json;
  *json.value_ = std::move(value);
  return json;
}

Json Json::object(std::initializer_list<Member> members) {
  Json json = wrap(Value::object());
  for (const Member& member : members) json.set(member.first, member.second);
  return json;
}

Json Json::array() { return wrap(Value::array()); }

Json Json::parse(std::string_view text, std::string_view origin) {
  check_outline(text, origin);
  try {
    return wrap(Value::parse(text));
  } catch (const Value::parse_error& error) {
    throw InputError("{}: not valid JSON, at byte {}", origin, error.byte);
  } catch (const Value::out_of_range&) {
    throw InputError("{}: a number in the JSON is too large", origin);
  }
}

Json& Json::set(std::string_view key, Json value) {
  (*value_)[std::string(key)] = std::move(*value.value_);
  return *this;
}

Json& Json::push(Json value) {
  value_->push_back(std::move(*value.value_));
  return *this;
}

std::string Json::dump() const {
  return value_->dump(-1, ' ', false, Value::error_handler_t::replace);
}

bool Json::is_null() const { return value_->is_null(); }

Json Json::operator[](std::string_view key) const {
  const auto found = value_->find(std::string(key));
  return found == value_->end() ? Json() : wrap(*found);
}

std::vector<Json> Json::items() const {
  std::vector<Json> items;
  for (const Value& item : expect(*value_, value_->is_array() || is_null(), "a list")) {
    items.push_back(wrap(item));
  }
  return items;
}

std::vector<std::string> Json::keys() const {
  std::vector<std::string> keys;
  expect(*value_, value_->is_object() || is_null(), "an object");
  for (const auto& member : value_->items()) keys.push_back(member.key());
  return keys;
}

std::string Json::string() const {
  return expect(*value_, value_->is_string(), "a string").get<std::string>();
}

std::int64_t Json::integer() const {
  if (value_->is_number_unsigned() && value_->get<std::uint64_t>() > INT64_MAX) {
    throw InputError("the number {} in JSON is too large", dump());
  }
  return expect(*value_, value_->is_number_integer(), "a whole number").get<std::int64_t>();
}

double Json::number() const {
  return expect(*value_, value_->is_number(), "a number").get<double>();
}

bool Json::boolean() const {
  return expect(*value_, value_->is_boolean(), "true or false").get<bool>();
}

}  // namespace assay
