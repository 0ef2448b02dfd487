#include "voxstep/system/console.hpp"

#include <algorithm>

#include <unistd.h>

namespace voxstep {

std::vector<std::string> program_arguments(int argc, const char* const* argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

void use_binary_streams() {}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool enable_escape_codes(std::FILE* /*stream*/) { return true; }

bool write_to_stream(std::FILE* stream, std::string_view text) {
  return text.empty() || std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

bool flush_stream(std::FILE* stream) { return std::fflush(stream) == 0; }

}  // namespace voxstep
