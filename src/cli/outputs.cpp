#include "cli/outputs.hpp"

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {

Option artefacts_option(std::optional<Path>& folder) {
  return {"--artefacts,--artifacts", "DIR", "Write pictures and replays of each failure here",
          &folder};
}

void report_artefacts(const std::vector<std::filesystem::path>& files) {
  for (const std::filesystem::path& file : files) {
    print_diagnostic("wrote " + printable(path_text(file)) + "\n");
  }
}

void check_output(const Path& path, std::string_view suffix, bool has_another) {
  constexpr std::array formats{".json", ".jsonl", ".csv", ".golden", ".vox",  ".schem", ".xml",
                               ".svg",  ".html",  ".png", ".jpg",    ".jpeg", ".gif",   ".pdf"};
  if (const std::string given = lower_case(path_text(path.extension()));
      given != suffix && std::ranges::count(formats, given) > 0) {
    throw InputError(Place{}, fmt::format("{} is not a name for this output, which is a {} file",
                                          in_quotes(path_text(path)), suffix));
  }
  if (path == "-" && has_another) {
    throw InputError(Place{}, "two outputs would both go to standard output",
                     "name a file in place of -");
  }
}

void check_not_an_input(const std::filesystem::path& output, const Scenario& scenario) {
  if (depends_on(scenario, output)) {
    throw InputError(Place{},
                     "--out would replace " + in_quotes(path_text(output)) +
                         ", which the scenario is read from or checked against",
                     "write somewhere else");
  }
}

void report_file(const Path& path, bool json) {
  if (path != "-") {
    print(json ? document({{"file", path_text(path)}})
               : "wrote " + printable(path_text(path)) + "\n");
  }
}

}  // namespace voxstep::cli
