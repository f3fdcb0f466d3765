// A libFuzzer target: the reader accepts a text only if printing what it read gives that very text,
// and reads a stream as it reads a string. The input is a line that says what to read, a byte for
// each step, and then the text.
#include <assay/validator.h>

#include <cstdlib>
#include <limits>

namespace {

using assay::kit::Reader;
using assay::kit::Validation;

std::string take_step(Reader& reader, char step) {
  using Limits = std::numeric_limits<std::int64_t>;
  std::string printed;
  switch (step % 8) {
    case 0:
      reader.space();
      return " ";
    case 1:
      reader.newline();
      return "\n";
    case 2:
      return std::to_string(reader.integer("any", Limits::min(), Limits::max()));
    case 3: {
      const std::int64_t value = reader.integer("small", -5, 100);
      if (value < -5 || value > 100) std::abort();
      return std::to_string(value);
    }
    case 4:
      return {reader.letter("letter", "ab\xff")};
    case 5:
      printed = reader.word("word", "ab0", 1, 4);
      if (printed.empty() || printed.size() > 4) std::abort();
      return printed;
    default:
      for (const std::int64_t value : reader.integer_line("row", 2, 0, 999)) {
        printed += (printed.empty() ? "" : " ") + std::to_string(value);
      }
      return printed + "\n";
  }
}

template <typename Input>
Validation read_steps(const Input& input, std::string_view steps, std::string_view text) {
  std::string printed;
  Validation result = assay::kit::validate(input, [&](Reader& reader) {
    for (const char step : steps) printed += take_step(reader, step);
  });
  if (result.valid ? printed != text : result.error.rfind("line ", 0) != 0) std::abort();
  return result;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string input(data, data + size);
  const std::size_t start = input.find('\n') + 1;
  if (start == 0 || start == size) return 0;
  const std::string_view steps = std::string_view(input).substr(0, start - 1);
  const std::string_view text = std::string_view(input).substr(start);
  const Validation whole = read_steps(text, steps, text);
  std::FILE* const stream = ::fmemopen(&input[start], text.size(), "r");
  const Validation streamed = read_steps(stream, steps, text);
  std::fclose(stream);
  if (whole.error != streamed.error || whole.bounds != streamed.bounds) std::abort();
  return 0;
}
