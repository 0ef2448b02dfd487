#include <fmt/format.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"

namespace voxstep::detail {
namespace {

void move_keys(Keys& keys, Segment& segment) {
  keys.optional("forward", form::number(segment.forward, limits::analog));
  keys.optional("strafe", form::number(segment.strafe, limits::analog));
}

void look_keys(Keys& keys, Segment& segment) {
  keys.optional("yaw", form::number(segment.look_yaw, limits::angle));
  keys.optional("pitch", form::number(segment.look_pitch, limits::angle));
}

void turn_keys(Keys& keys, Segment& segment) {
  keys.optional("yaw", form::number(segment.turn_yaw, limits::angle));
  keys.optional("pitch", form::number(segment.turn_pitch, limits::angle));
}

void edit_key(Keys& keys, std::vector<Fill>& edits, const BlockTypes& types, BlockCost& cost) {
  BlockPlan plan(edits.begin(), edits.end());
  const Node::Reader refuse_import = [](const Node& entry) {
    entry.fail("an edit cannot import a file", "put the import in world.blocks");
  };
  const auto take_fills = [&](const Node& node) {
    for (const auto& entry : plan) {
      if (!std::holds_alternative<Fill>(entry)) {
        node.fail("an edit cannot generate terrain", "put the terrain in world.blocks");
      }
      edits.push_back(std::get<Fill>(entry));
    }
  };
  keys.optional("edit", blocks_form(plan, types, cost, refuse_import).then(take_fills),
                "Written on the first tick.");
}

void segment_keys(Keys& keys, Segment& segment, const ScenarioContext& run, BlockCost& cost) {
  const auto read_seconds = [&](const Node& node) {
    segment.ticks =
        whole_ticks(node.number({0, limits::ticks.max / run.tick_rate}) * run.tick_rate);
  };
  bool has_length = keys.optional("ticks", form::whole(segment.ticks, limits::ticks));
  has_length &= keys.optional("seconds",
                              {read_seconds,
                               [] {
                                 return number_in({0, any_number.max});
                               }},
                              "Rounded up to whole ticks.");
  has_length &= keys.one_of({{"ticks"}, {"seconds"}},
                            R"(give the input's length as either "ticks" or "seconds")");
  keys.optional("hold", actions_form(segment.held),
                "The actions that are down; all others are up.");
  keys.optional("move", form::object(segment, {}, move_keys), "Analog input, added to the keys.");
  keys.optional("look", form::object(segment, {}, look_keys), "Sets angles on the first tick.");
  keys.optional("turn", form::object(segment, {}, turn_keys),
                "Adds degrees, evenly over the ticks.");

  Commands commands = segment.commands.value_or(Commands());
  keys.optional("select", block_form(commands.select, run.types), "The block to place.");
  edit_key(keys, commands.edits, run.types, cost);
  keys.optional("damage", form::number(commands.damage, limits::amount));
  keys.optional("heal", form::number(commands.heal, limits::amount));
  if (commands.select || !commands.edits.empty() || commands.damage > 0 || commands.heal > 0) {
    segment.commands = std::move(commands);
  }
  if (has_length && segment.ticks == 0 &&
      (segment.commands || keys.has("look") || keys.has("turn"))) {
    keys.complain("this input lasts no time, so what it does would be lost",
                  "give it one tick or more");
  }
}

Form segment_form(Segment& segment, const ScenarioContext& run, BlockCost& cost) {
  return form::object(segment, {},
                      [&](Keys& keys, Segment& it) { segment_keys(keys, it, run, cost); });
}

struct Repeat {
  Ticks times = 0;
  Script body;
};

Form repeat_form(Repeat& repeat, const ScenarioContext& run, BlockCost& cost) {
  return form::object([&](Keys& keys) {
    keys.required("repeat", form::whole(repeat.times, limits::ticks));
    keys.required("inputs", inputs_form(repeat.body, run, cost));
  });
}

void check_length(const Node& node, const Script& script, Ticks more) {
  if (const auto total = static_cast<double>(script.ticks() + more); total > limits::ticks.max) {
    node.fail(
        fmt::format("the run comes to {} ticks, over the limit of {}", total, limits::ticks.max));
  }
}

void read_input(const Node& node, Script& script, const ScenarioContext& run, BlockCost& cost) {
  if (node.has("repeat") || node.has("inputs")) {
    Repeat repeat;
    repeat_form(repeat, run, cost).read(node);
    check_length(node, script, repeat.times * repeat.body.ticks());
    script.add_repeat(repeat.times, std::move(repeat.body));
  } else {
    Segment segment;
    segment_form(segment, run, cost).read(node);
    check_length(node, script, segment.ticks);
    script.add(std::move(segment));
  }
}

}  // namespace

Form inputs_form(Script& script, const ScenarioContext& run, BlockCost& cost) {
  const auto read = [&](const Node& list) {
    list.each_item([&](const Node& node) { read_input(node, script, run, cost); });
  };
  const auto write = [&] {
    Json list = Json::array();
    script.change_each(
        [&](Segment& segment) { list.push_back(segment_form(segment, run, cost).write()); });
    return list;
  };
  return {read, [] { return defined_as("inputs"); }, write};
}

Json inputs_definition(const ScenarioContext& run) {
  Segment segment;
  Repeat repeat;
  BlockCost cost;
  return items_of(
      any_of({segment_form(segment, run, cost).schema(), repeat_form(repeat, run, cost).schema()}));
}

}  // namespace voxstep::detail
