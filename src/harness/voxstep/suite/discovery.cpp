#include "voxstep/suite/discovery.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/suite/golden.hpp"
#include "voxstep/suite/saved_reports.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

namespace fs = std::filesystem;

bool ends_with(const fs::path& path, std::string_view suffix) {
  return lower_case(path_text(path.filename())).ends_with(suffix);
}

class FileFinder {
 public:
  void add_named(fs::path path) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
      add_folder(path);
      return;
    }
    if (path != "-" && !fs::exists(path, error)) {
      throw InputError(Place{}, fmt::format("cannot read \"{}\": there is no such file or folder",
                                            printable(path_text(path))));
    }
    // A shell's * names the goldens too.
    if (ends_with(path, ".golden")) {
      const fs::path scenario = fs::path(path).replace_extension(".json");
      if (!fs::exists(scenario, error)) {
        add(path, FoundFile::Kind::orphaned_golden);
        return;
      }
      path = scenario;
    }
    add_json(path);
  }

  std::vector<FoundFile> take() {
    std::ranges::sort(found_, {}, &FoundFile::path);
    return std::move(found_);
  }

 private:
  /// Links to folders are followed, so a place may be reached twice, or for ever.
  bool is_new(const fs::path& path) {
    const fs::path real = real_path(path);
    return seen_.insert(real.empty() ? path : real).second;
  }

  void add(const fs::path& path, FoundFile::Kind kind) {
    // Resolve only the folder: a link to a scenario has its own golden and world files.
    if (files_.insert(real_path(path.parent_path() / ".") / path.filename()).second) {
      found_.push_back({path_text(path).starts_with("./") && path.filename() != "-"
                            ? path_from(path_text(path).substr(2))
                            : path,
                        kind});
    }
  }

  void add_json(const fs::path& path) {
    if (ends_with(path, ".world.json")) {
      add(path, FoundFile::Kind::world);
    } else {
      add(path, is_saved_report(path) ? FoundFile::Kind::report : FoundFile::Kind::scenario);
    }
  }

  void add_folder(const fs::path& folder) {
    if (!is_new(folder)) {
      return;
    }
    std::error_code error;
    std::set<fs::path> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      if (!path_text(entry->path().filename()).starts_with('.')) {
        entries.insert(entry->path());
      }
    }
    if (error) {
      add(folder, FoundFile::Kind::scenario);
    }
    std::set<fs::path> owned_goldens;
    for (const fs::path& path : entries) {
      if (fs::is_directory(path, error)) {
        add_folder(path);
      } else if (ends_with(path, ".json")) {
        add_json(path);
        owned_goldens.insert(ends_with(path, ".world.json") ? fs::path() : golden_path(path));
      }
    }
    for (const fs::path& path : entries) {
      if (ends_with(path, ".golden") && !owned_goldens.contains(path) &&
          !fs::is_directory(path, error)) {
        add(path, FoundFile::Kind::orphaned_golden);
      }
    }
  }

  std::set<fs::path> seen_;
  std::set<fs::path> files_;
  std::vector<FoundFile> found_;
};

}  // namespace

std::vector<FoundFile> find_files(const std::vector<std::filesystem::path>& paths) {
  FileFinder finder;
  for (const fs::path& path : paths) {
    finder.add_named(path);
  }
  return finder.take();
}

}  // namespace voxstep
