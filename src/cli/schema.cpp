#include "voxstep/scenario/schema.hpp"

#include "cli/commands.hpp"

namespace voxstep::cli {
namespace {

class SchemaCommand final : public Command {
 public:
  Help help() const override {
    return {"schema",
            "Print a JSON Schema, so that an editor can complete and check scenarios",
            {"voxstep schema > voxstep.schema", "voxstep schema --world"}};
  }

  std::vector<Option> options() override {
    return {{"--world", "", "For world files instead", &world_},
            {"--json", "", "Changes nothing: the schema is JSON", &json_}};
  }

  Exit run() override {
    print(world_ ? world_file_schema() : scenario_schema());
    return Exit::held;
  }

 private:
  bool world_ = false;
};

}  // namespace

std::unique_ptr<Command> make_schema_command() { return std::make_unique<SchemaCommand>(); }

}  // namespace voxstep::cli
