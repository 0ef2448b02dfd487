// A libFuzzer target for each parser; VOXSTEP_PARSER names the one to run. Whatever the bytes, a
// parser may return or throw its own kind of error, and do nothing else.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>

#include <unistd.h>

#include "voxstep/engine/protocol.hpp"
#include "voxstep/maps/model.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/maps/region_reader.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/suite/golden.hpp"
#include "voxstep/text/encoding.hpp"
#include "voxstep/trace/read_trace.hpp"

namespace voxstep {
namespace {

void read_as_scenario(const std::string& bytes) { parse_scenario(decode_text(bytes).value_or("")); }

void read_as_argument(const std::string& bytes) {
  Sources sources;
  const Override change = parse_override(bytes, sources);
  parse_argument(argument_text(change.value), {});
}

void read_as_trace(const std::string& bytes) {
  static const std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("voxstep-trace-" + std::to_string(getpid()));
  std::ofstream(path, std::ios::binary) << bytes;
  Lines lines(path);
  std::filesystem::remove(path);
  Trace trace = read_trace(lines);
  trace.number_rows(trace.tick_rate().value_or(60));
}

void read_as_golden(const std::string& bytes) {
  Sources sources;
  const Golden golden = parse_golden(sources.add_text("", bytes));
  compare_with_golden(golden.begin()->second, golden.rbegin()->second, 0);
}

void read_as_vox(const std::string& bytes) { world_of(read_vox(bytes)); }

/// Packed or not: the checksum of a packed one would keep the fuzzer from the tags.
template <Model (*Read)(const Nbt&)>
void read_as_nbt(const std::string& bytes) {
  world_of(is_gzip(bytes) ? read_model(bytes) : Read(Nbt::root(bytes)));
}

void read_as_chunk(const std::string& bytes) {
  RegionReader reader(std::nullopt);
  reader.read_chunk(bytes, std::nullopt);
  world_of(std::move(reader).finish());
}

/// The first bytes are the start of the table of chunks, and the rest begin the first sector.
void read_as_region(const std::string& bytes) {
  constexpr std::size_t table_bytes = 16;
  std::string region = bytes.substr(0, table_bytes);
  region.resize(8192);
  region += bytes.substr(std::min(bytes.size(), table_bytes));
  world_of(read_model(region, bytes.size() % 2 == 0 ? "r.-1.2.mca" : "renamed.mca",
                      CellRange{Cell(-2000), Cell(2000)}));
}

void read_as_answer(const std::string& bytes) {
  parse_answer(bytes, {.ticks = 2});
  parse_answer(bytes, {2, 1, 1, Abilities::all()});
}

}  // namespace
}  // namespace voxstep

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::map<std::string, void (*)(const std::string&)> parsers{
      {"scenario", voxstep::read_as_scenario},
      {"argument", voxstep::read_as_argument},
      {"trace", voxstep::read_as_trace},
      {"golden", voxstep::read_as_golden},
      {"vox", voxstep::read_as_vox},
      {"schem", voxstep::read_as_nbt<voxstep::read_schem>},
      {"schematic", voxstep::read_as_nbt<voxstep::read_schematic>},
      {"litematic", voxstep::read_as_nbt<voxstep::read_litematic>},
      {"structure", voxstep::read_as_nbt<voxstep::read_structure>},
      {"chunk", voxstep::read_as_chunk},
      {"region", voxstep::read_as_region},
      {"answer", voxstep::read_as_answer}};
  static const char* const name = std::getenv("VOXSTEP_PARSER");
  try {
    parsers.at(name != nullptr ? name : "scenario")(std::string(data, data + size));
  } catch (const voxstep::InputError&) {
  } catch (const voxstep::ModelError&) {
  } catch (const voxstep::BadAnswer&) {
  }
  return 0;
}
