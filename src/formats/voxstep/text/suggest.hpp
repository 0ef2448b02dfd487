#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace voxstep {

/// "a, b or c".
std::string list_of(std::span<const std::string_view> names);

/// The known name that this one looks like a slip for, if any.
std::optional<std::string_view> likest_name(std::string_view unknown,
                                            std::span<const std::string_view> known);

/// Help for an unknown name: the known one that it looks like, or else the choices.
std::string suggest(std::string_view unknown, std::span<const std::string_view> known);

}  // namespace voxstep
