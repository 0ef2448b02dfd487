#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"
#include "voxstep/scenario/shot.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

void read_shot(Fields& fields, Shot& shot) {
  fields.optional("view", [&](const Node& node) { shot.view = node.choice<View>("view"); });
  fields.number("alpha", {0, 1}, shot.alpha);
  fields.optional("size", [&](const Node& node) {
    const auto side = [&](std::size_t index) {
      return static_cast<int>(node.item(index, 2, "[width, height]").integer(limits::pixels));
    };
    shot.size = {side(0), side(1)};
  });
  fields.number("yaw", limits::angle, shot.yaw);
  fields.number("pitch", {-90, 90}, shot.pitch);
  fields.number("spin", limits::angle, shot.spin);
  fields.optional("distance",
                  [&](const Node& node) { shot.distance = node.number(limits::shot_distance); });
  fields.optional("verify", [&](const Node& node) { shot.verify = node.flag(); });
}

std::vector<ShotRequest> detail::read_shot_requests(const Node& list, Ticks last_tick) {
  std::vector<ShotRequest> requests;
  std::set<std::string> names;
  list.each_item([&](const Node& item) {
    ShotRequest request{.name = "", .tick = last_tick};
    item.fields([&](Fields& fields) {
      fields.optional("tick", [&](const Node& node) {
        request.tick = node.integer(limits::ticks);
        if (request.tick > last_tick) {
          node.fail(fmt::format("tick {} is past the last tick, {}", request.tick, last_tick));
        }
      });
      read_shot(fields, request.shot);
      request.name = fmt::format("{}-{}", name_of(request.shot.view), request.tick);
      fields.optional("name", [&](const Node& node) {
        request.name = node.name();
        if (request.name.empty() ||
            request.name.find_first_of(std::string_view("/\\\0", 3)) != std::string::npos) {
          node.fail("this must be a file's name, with no folder", "--out chooses the folder");
        }
      });
    });
    if (!lower_case(request.name).ends_with(".png")) {
      request.name += ".png";
    }
    if (!names.insert(lower_case(request.name)).second) {
      item.fail("two snapshots are named " + in_quotes(request.name), R"(give this one a "name")");
    }
    requests.push_back(std::move(request));
  });
  std::ranges::stable_sort(requests, {}, &ShotRequest::tick);
  return requests;
}

}  // namespace voxstep
