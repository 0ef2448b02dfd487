#include <array>
#include <utility>

#include "voxstep/maps/read_model.hpp"

namespace voxstep {

std::string_view why_foreign(std::string_view bytes, std::string_view suffix) {
  using namespace std::string_view_literals;
  using Cause = std::pair<std::string_view, std::string_view>;
  // clang-format off
  constexpr auto by_suffix = std::to_array<Cause>({
    {".mcworld", "it is a world of Bedrock Edition, and only Java Edition's are read"},
    {".mctemplate", "it is a world of Bedrock Edition, and only Java Edition's are read"},
    {".ldb", "it is a part of a world of Bedrock Edition, and only Java Edition's are read"},
    {".mcr", "it is in the McRegion format, from before Minecraft 1.2; open its world in the game"},
    {".snbt", "it is NBT written as text, and only the binary .nbt is read"},
    {".qb", "it is a Qubicle file; export it as a MagicaVoxel .vox"},
    {".mts", "it is a Luanti (Minetest) schematic, which is not read"},
    {".linear", "it is in the Linear region format, packed with Zstandard; convert it to .mca"},
  });
  constexpr auto by_start = std::to_array<Cause>({
    {"version https://git-lfs", "it is a Git LFS pointer; `git lfs pull` fetches the file itself"},
    {"PK\3\4", "it is a zip archive; unpack it first"},
    {"Rar!", "it is a RAR archive; unpack it first"},
    {"7z\xbc\xaf", "it is a 7-Zip archive; unpack it first"},
    {"\x28\xb5\x2f\xfd", "it is packed with Zstandard (zstd); unpack it first"},
    {"\xfd\x37zXZ", "it is packed with xz; unpack it first"},
    {"\x78\x9c", "it is packed with bare zlib, and not with gzip"},
    {"BZh", "it is packed with bzip2; unpack it first"},
    {"\x04\x22\x4d\x18", "it is packed with LZ4; unpack it first"},
    {"Vox1999a", "it is a Vox1999a volume, and not a MagicaVoxel .vox"},
    // Bedrock's NBT has the low byte of each length first.
    {"\n\0\0\3\x0e\0format_version"sv, "it is a structure of Bedrock Edition (.mcstructure), and only Java Edition's are read"},
  });
  // clang-format on
  for (const auto& [known, cause] : by_suffix) {
    if (suffix == known) {
      return cause;
    }
  }
  for (const auto& [start, cause] : by_start) {
    if (bytes.starts_with(start)) {
      return cause;
    }
  }
  // Its NBT comes after a version and a length.
  if (suffix == ".dat" && bytes.size() > 8 && bytes[1] == 0 &&
      bytes.substr(8).starts_with("\n\0\0"sv)) {
    return "it is the level.dat of a world of Bedrock Edition, and only Java Edition's are read";
  }
  return suffix == ".mcstructure" ? by_start.back().second : "";
}

}  // namespace voxstep
