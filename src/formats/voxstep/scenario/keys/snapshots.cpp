#include <fmt/format.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::string usual_name(const ShotRequest& request) {
  return fmt::format("{}-{}.png", name_of(request.shot.view), request.tick);
}

void request_keys(Keys& keys, ShotRequest& request, Ticks last_tick) {
  const auto check_tick = [&](const Node& node) {
    if (request.tick > last_tick) {
      node.fail(fmt::format("tick {} is past the last tick, {}", request.tick, last_tick));
    }
  };
  const auto read_name = [&](const Node& node) {
    request.name = node.name();
    if (request.name.empty() ||
        request.name.find_first_of(std::string_view("/\\\0", 3)) != std::string::npos) {
      node.fail("this must be a file's name, with no folder", "--out chooses the folder");
    }
  };
  request.tick = last_tick;
  keys.optional("tick", form::whole(request.tick, limits::ticks).then(check_tick),
                "The last, if not given.");
  shot_keys(keys, request.shot);
  request.is_at_end = !keys.has("tick");
  request.is_named = keys.has("name");
  request.name = usual_name(request);
  keys.optional("name", form::text(read_name), "Of the file, in the folder that --out names.");
  if (!lower_case(request.name).ends_with(".png")) {
    request.name += ".png";
  }
}

}  // namespace

void shot_keys(Keys& keys, Shot& shot) {
  keys.optional("view", form::choice(shot.view, "view"));
  keys.optional("alpha", form::number(shot.alpha, {0, 1}),
                "From 0, the tick before, to 1, this tick.");
  keys.optional("size", form::size(shot.size, limits::pixels),
                "In place of the camera's viewport.");
  keys.optional("yaw", form::number(shot.yaw, limits::angle), "The way that the orbit view looks.");
  keys.optional("pitch", form::number(shot.pitch, {-90, 90}));
  keys.optional("spin", form::number(shot.spin, limits::angle),
                "Added to the yaw for each second of the run.");
  keys.optional("distance", form::number(shot.distance, limits::shot_distance),
                "Of an outside view from the player.");
  const auto read_colors = [&](const Node& node) {
    shot.colors = static_cast<Colors>(node.one_of(words_of<Colors>, "choice of colors"));
  };
  keys.optional("colors", {read_colors, [] { return word_in(words_of<Colors>); }},
                "Of an outside view. An imported map has `blocks`, and any other world `culling`.");
  keys.optional("cut_above", form::number(shot.cut_above, limits::coordinate),
                "The blocks above this height are left out of the picture.");
  keys.optional("verify", form::flag(shot.verify),
                "Whether to check the culling against the drawing.");
}

void settle_snapshots(std::vector<ShotRequest>& requests, Ticks last_tick) {
  for (ShotRequest& request : requests) {
    request.tick = request.is_at_end ? last_tick : request.tick;
    request.name = request.is_named ? request.name : usual_name(request);
  }
  std::ranges::stable_sort(requests, {}, &ShotRequest::tick);
}

Form detail::snapshots_form(std::vector<ShotRequest>& requests, Ticks last_tick) {
  const auto names = std::make_shared<std::set<std::string>>();
  const auto request_form = [=](ShotRequest& request) {
    const auto check_name = [&request, names](const Node& node) {
      if (!names->insert(lower_case(request.name)).second) {
        node.fail("two snapshots are named " + in_quotes(request.name),
                  R"(give this one a "name")");
      }
    };
    return form::object(
               [&request, last_tick](Keys& keys) { request_keys(keys, request, last_tick); })
        .then(check_name);
  };
  const auto sort = [&requests, last_tick](const Node&) { settle_snapshots(requests, last_tick); };
  return form::list(requests, request_form).then(sort).written_if(false);
}

}  // namespace voxstep
