#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <system_error>
#include <vector>

namespace voxstep::test {

namespace fs = std::filesystem;

inline fs::path project_path(const fs::path& relative) { return VOXSTEP_SOURCE_DIR / relative; }

/// The scenarios under a folder of the project, sorted: every .json with no second suffix.
std::vector<std::string> scenarios_in(const std::string& folder);

/// A name that GoogleTest accepts, from a file's folder and stem.
std::string test_name(const fs::path& path);

std::string read_file(const fs::path& path);
std::vector<std::string> split(const std::string& text, char separator);

/// The rows of a CSV file with no quoted cells, by column name.
using Row = std::map<std::string, std::string>;
std::vector<Row> parse_csv(const std::string& text);

class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }
  fs::path write(const fs::path& name, const std::string& bytes) const;

 private:
  fs::path path_;
};

/// Makes a folder the current one, for as long as this lives.
class CurrentFolder {
 public:
  explicit CurrentFolder(const fs::path& folder) { fs::current_path(folder); }
  CurrentFolder(const CurrentFolder&) = delete;
  CurrentFolder& operator=(const CurrentFolder&) = delete;
  ~CurrentFolder() {
    std::error_code ignored;
    fs::current_path(before_, ignored);
  }

 private:
  fs::path before_ = fs::current_path();
};

}  // namespace voxstep::test
