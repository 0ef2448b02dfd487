#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/suite/reports.hpp"
#include "voxstep/suite/results.hpp"
#include "voxstep/suite/suite.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {
namespace {

class CheckCommand final : public Command {
 public:
  Help help() const override {
    return {"check",
            "Find the errors in scenarios, world files and goldens without running them",
            {"voxstep check jump.json", "voxstep check levels --json"}};
  }

  std::vector<Option> options() override {
    return {{"paths", "PATH", "Files, and folders to search; - is standard input", &paths_},
            parallel_.jobs_option(),
            set_option(),
            json_option()};
  }

  Exit run() override {
    Workers workers(parallel_.jobs());
    std::int64_t invalid = 0;
    const SuiteResult suite = check_suite(
        paths_, overrides_, workers, [&](const FileResult& file, std::size_t, std::size_t) {
          invalid += status_of(file) == Status::error ? 1 : 0;
          print_warning(
              file.warning.empty() ? "" : printable(path_text(file.path)) + ": " + file.warning);
          print_diagnostic(status_of(file) == Status::orphaned
                               ? "warning: " + file_remarks(file) + "\n"
                               : file_details(file));
        });
    const std::string files = counted(std::ssize(suite.files), "file") + skipped_remark(suite);
    if (json_) {
      print(check_json(suite));
    } else {
      print(invalid == 0 ? fmt::format("no errors in {}\n", files)
                         : fmt::format("errors in {} of {}\n", invalid, files));
    }
    return invalid == 0 ? Exit::held : Exit::bad_input;
  }

 private:
  std::vector<Path> paths_;
  ParallelOptions parallel_;
};

}  // namespace

std::unique_ptr<Command> make_check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace voxstep::cli
