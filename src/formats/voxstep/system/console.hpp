#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace voxstep {

/// The program's arguments after its name, in UTF-8.
std::vector<std::string> program_arguments(int argc, const char* const* argv);

/// From now on, the standard streams carry bytes as they are.
void use_binary_streams();

bool is_terminal(std::FILE* stream);
/// Asks a terminal to obey escape codes, and says whether it will.
bool enable_escape_codes(std::FILE* stream);

/// Writes UTF-8, which a terminal shows as text whatever its code page. False, with errno set, if
/// that fails.
bool write_to_stream(std::FILE* stream, std::string_view text);
bool flush_stream(std::FILE* stream);

}  // namespace voxstep
