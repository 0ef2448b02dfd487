#include "cli/commands.hpp"
#include "voxstep/scenario/preset_table.hpp"

namespace voxstep::cli {
namespace {

class PresetsCommand final : public Command {
 public:
  Help help() const override {
    return {"presets",
            "List each parameter with its value under each preset, its unit and its meaning",
            {"voxstep presets", "voxstep presets walker --json"}};
  }

  std::vector<Option> options() override {
    return {{"preset", "NAME", "Show this preset alone", &name_},
            {"--markdown", "", "Report as a Markdown table, with the allowed values", &markdown_},
            json_option()};
  }

  Exit run() override {
    if (json_ && markdown_) {
      throw InputError(Place{}, "choose one of --json and --markdown");
    }
    std::span<const Preset> shown = presets();
    read_option("presets", name_, [&](const Node& node) {
      shown = shown.subspan(node.one_of(shown, &Preset::name, "preset"), 1);
    });
    if (json_) {
      print(presets_json(shown));
    } else {
      print(markdown_ ? presets_markdown(shown) : presets_text(shown));
    }
    return Exit::held;
  }

 private:
  std::optional<std::string> name_;
  bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> make_presets_command() { return std::make_unique<PresetsCommand>(); }

}  // namespace voxstep::cli
