#include <array>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "voxstep/scenario/action_names.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"

namespace voxstep::detail {
namespace {

void read_controls(Fields& fields, Segment& segment) {
  fields.optional("hold", [&](const Node& node) {
    node.each_word([&](const Node& action) { segment.held.add(read_action(action)); });
  });
  fields.optional("move", [&](const Node& node) {
    node.fields([&](Fields& move) {
      move.number("forward", limits::analog, segment.forward);
      move.number("strafe", limits::analog, segment.strafe);
    });
  });
  fields.optional("look", [&](const Node& node) {
    node.fields([&](Fields& look) {
      look.optional("yaw", [&](const Node& yaw) { segment.look_yaw = yaw.number(limits::angle); });
      look.optional("pitch",
                    [&](const Node& pitch) { segment.look_pitch = pitch.number(limits::angle); });
    });
  });
  fields.optional("turn", [&](const Node& node) {
    node.fields([&](Fields& turn) {
      turn.number("yaw", limits::angle, segment.turn_yaw);
      turn.number("pitch", limits::angle, segment.turn_pitch);
    });
  });
}

std::vector<Fill> read_edits(const Node& node, const BlockTypes& types, BlockCost& cost) {
  BlockPlan plan;
  read_blocks(node, types, cost, plan, [](const Node& entry) {
    entry.fail("an edit cannot import a file", "put the import in world.blocks");
  });
  std::vector<Fill> edits;
  for (const auto& entry : plan) {
    const Fill* fill = std::get_if<Fill>(&entry);
    if (fill == nullptr) {
      node.fail("an edit cannot generate terrain", "put the terrain in world.blocks");
    }
    edits.push_back(*fill);
  }
  return edits;
}

std::optional<Commands> read_commands(Fields& fields, const BlockTypes& types, BlockCost& cost) {
  Commands commands;
  fields.optional("select",
                  [&](const Node& node) { commands.select = read_block_name(node, types); });
  fields.optional("edit",
                  [&](const Node& node) { commands.edits = read_edits(node, types, cost); });
  fields.number("damage", limits::amount, commands.damage);
  fields.number("heal", limits::amount, commands.heal);
  const bool any =
      commands.select || !commands.edits.empty() || commands.damage > 0 || commands.heal > 0;
  return any ? std::optional(std::move(commands)) : std::nullopt;
}

Segment read_segment(Fields& fields, double tick_rate, const BlockTypes& types, BlockCost& cost) {
  Segment segment;
  const bool in_ticks = fields.optional(
      "ticks", [&](const Node& node) { segment.ticks = node.integer(limits::ticks); });
  const bool in_seconds = fields.optional("seconds", [&](const Node& node) {
    segment.ticks = whole_ticks(node.number({0, limits::ticks.max / tick_rate}) * tick_rate);
  });
  read_controls(fields, segment);
  segment.commands = read_commands(fields, types, cost);
  const bool acts = segment.commands || fields.has("look") || fields.has("turn");
  if (fields.has("ticks") == fields.has("seconds")) {
    fields.complain(R"(give the input's length as either "ticks" or "seconds")");
  } else if ((in_ticks || in_seconds) && segment.ticks == 0 && acts) {
    fields.complain("this input lasts no time, so what it does would be lost",
                    "give it one tick or more");
  }
  return segment;
}

void check_length(const Node& node, const Script& script, Ticks more) {
  if (const auto total = static_cast<double>(script.ticks() + more); total > limits::ticks.max) {
    node.fail(
        fmt::format("the run comes to {} ticks, over the limit of {}", total, limits::ticks.max));
  }
}

void read_repeat(const Node& node, double tick_rate, const BlockTypes& types, BlockCost& cost,
                 Script& script) {
  Ticks times = 0;
  Script body;
  node.fields([&](Fields& fields) {
    fields.required("repeat", [&](const Node& count) { times = count.integer(limits::ticks); });
    fields.required("inputs",
                    [&](const Node& list) { body = read_inputs(list, tick_rate, types, cost); });
  });
  check_length(node, script, times * body.ticks());
  script.add_repeat(times, std::move(body));
}

}  // namespace

Script read_inputs(const Node& node, double tick_rate, const BlockTypes& types, BlockCost& cost) {
  Script script;
  node.each_item([&](const Node& item) {
    if (find_member(item.value(), "repeat") != nullptr ||
        find_member(item.value(), "inputs") != nullptr) {
      read_repeat(item, tick_rate, types, cost, script);
      return;
    }
    Segment segment;
    item.fields([&](Fields& fields) { segment = read_segment(fields, tick_rate, types, cost); });
    check_length(item, script, segment.ticks);
    script.add(std::move(segment));
  });
  return script;
}

}  // namespace voxstep::detail
