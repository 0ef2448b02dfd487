#include <map>

#include "voxstep/base/names.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {
namespace {

std::string letters_of(std::string_view heading) {
  std::string letters;
  for (const char letter : lower_case(heading.substr(0, heading.find_first_of("([")))) {
    if (std::string_view(" \t_-.#").find(letter) == std::string_view::npos) {
      letters += letter;
    }
  }
  return letters;
}

std::map<std::string, const Column*> known_headings() {
  std::map<std::string, const Column*> known;
  for (const Column& column : columns()) {
    known[letters_of(column.field.name)] = &column;
  }
  for (const std::string axis : {"x", "y", "z"}) {
    known["pos" + axis] = known["position" + axis] = known[axis];
    known["vel" + axis] = known["velocity" + axis] = known["v" + axis];
  }
  known["pos"] = known["position"];
  known["vel"] = known["velocity"];
  known["grounded"] = known["onground"];
  return known;
}

}  // namespace

const Column* column_headed(std::string_view heading) {
  static const std::map<std::string, const Column*> known = known_headings();
  const auto found = known.find(letters_of(heading));
  return found == known.end() ? nullptr : found->second;
}

}  // namespace voxstep
