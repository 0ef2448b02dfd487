#include "support/files.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace voxstep::test {

std::vector<std::string> scenarios_in(const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& entry : fs::recursive_directory_iterator(project_path(folder))) {
    if (entry.path().extension() == ".json" && !entry.path().stem().has_extension()) {
      paths.push_back(entry.path().lexically_relative(project_path("")).generic_string());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

std::string test_name(const fs::path& path) {
  std::string name =
      path.parent_path().filename().generic_string() + "_" + path.stem().generic_string();
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path.generic_string());
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

std::vector<Row> parse_csv(const std::string& text) {
  const auto lines = split(text, '\n');
  const auto names = split(lines.at(0), ',');
  std::vector<Row> rows(lines.size() - 1);
  for (std::size_t line = 1; line < lines.size(); ++line) {
    const auto cells = split(lines[line] + ",", ',');
    for (std::size_t column = 0; column < cells.size(); ++column) {
      rows[line - 1][names.at(column)] = cells[column];
    }
  }
  return rows;
}

TempFolder::TempFolder() {
  std::random_device random;
  do {
    path_ = fs::temp_directory_path() / ("voxstep-" + std::to_string(random()));
  } while (!fs::create_directory(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const fs::path& name, const std::string& bytes) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace voxstep::test
