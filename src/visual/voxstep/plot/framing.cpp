#include <fmt/format.h>

#include "voxstep/plot/drawable.hpp"
#include "voxstep/plot/failure_scene.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

/// A frame of more bodies than this would show a block too small to read.
constexpr double widest_frame = 8;

Vec3 middle_of(const Box& box) { return (box.min + box.max) / 2.0; }

/// The part of the way from `from` to `to` that touches the box, in shares of the whole.
std::optional<Interval> shares_within(const Box& box, const Vec3& from, const Vec3& to) {
  Interval shares{0, 1};
  for (const int axis : {axis_x, axis_y, axis_z}) {
    const double travel = to[axis] - from[axis];
    if (travel != 0) {
      const double low = (box.min[axis] - from[axis]) / travel;
      const double high = (box.max[axis] - from[axis]) / travel;
      shares = {std::max(shares.min, std::min(low, high)),
                std::min(shares.max, std::max(low, high))};
    } else if (from[axis] < box.min[axis] || from[axis] > box.max[axis]) {
      return std::nullopt;
    }
  }
  return shares.min <= shares.max ? std::optional(shares) : std::nullopt;
}

class Framer {
 public:
  Framer(FailureScene& scene, std::span<const Landmark> landmarks)
      : scene_(scene),
        size_(largest_magnitude(scene.body.max - scene.body.min)),
        is_lost_(!is_drawable(scene.after.player.position)),
        end_(scene.trail.back()),
        start_(is_drawable(scene.before.player.position) ? scene.before.player.position : end_),
        lever_(middle_of(scene.body)) {
    for (const auto& [label, from, to, points] : landmarks) {
      if (is_finite(from) && is_finite(to)) {
        landmarks_.push_back(
            {points ? MarkKind::arrow : MarkKind::box, std::string(label), from, to});
      }
    }
  }

  void frame() {
    find_focus();
    scene_.frame = body_at(scene_.focus);
    for (const SceneMark& mark : landmarks_) {
      take_in(spanned_by(mark.from, mark.to));
    }
    take_in(body_at(end_));
    take_in(body_at(start_));
    if (const Vec3& eye = scene_.after.sight.origin; is_drawable(eye)) {
      take_in({eye, eye});
    }
    const Box tight = scene_.frame;
    scene_.frame = grown(tight, Vec3(0.7 * size_));
    scene_.across_axis = choose_axis(tight);

    add_landmarks(MarkKind::box);
    add_bodies();
    if (glm::distance(start_, end_) > size_ / 10) {
      add({MarkKind::move, "moves " + rounded(glm::distance(start_, end_)), start_ + lever_,
           end_ + lever_});
    }
    add_landmarks(MarkKind::arrow);
  }

 private:
  Box body_at(const Vec3& feet) const { return shifted(scene_.body, feet); }

  /// The end of the move, unless on its way the body went into a landmark and left it again. The
  /// move's arrow is made to run through that landmark.
  void find_focus() {
    scene_.focus = end_;
    const auto mark = std::ranges::find(landmarks_, MarkKind::box, &SceneMark::kind);
    if (mark == landmarks_.end()) {
      return;
    }
    const auto shares =
        shares_within({mark->from - scene_.body.max, mark->to - scene_.body.min}, start_, end_);
    if (!shares) {
      return;
    }
    if (shares->max < 1) {
      scene_.focus = start_ + (end_ - start_) * (shares->min > 0 ? shares->min : shares->max);
    }
    const Vec3 halfway = start_ + (end_ - start_) * ((shares->min + shares->max) / 2);
    const Box body = body_at(halfway);
    lever_ = middle_of({glm::max(body.min, mark->from), glm::min(body.max, mark->to)}) - halfway;
  }

  void take_in(const Box& box) {
    const Box wider = hull(scene_.frame, box);
    if (largest_magnitude(wider.max - wider.min) <= widest_frame * size_) {
      scene_.frame = wider;
    }
  }

  /// The one on which things lie furthest apart. Between equals, the move and then the view decide.
  int choose_axis(const Box& tight) const {
    const Vec3 sight =
        is_finite(scene_.after.sight.direction) ? scene_.after.sight.direction : Vec3(0);
    Vec3 spread = glm::abs(end_ - start_) + glm::abs(sight) * size_ * 1e-4;
    for (const SceneMark& mark : landmarks_) {
      const Box near{glm::clamp(mark.from, tight.min, tight.max),
                     glm::clamp(mark.to, tight.min, tight.max)};
      spread += glm::abs(mark.kind == MarkKind::arrow ? mark.to - mark.from
                                                      : middle_of(near) - scene_.focus);
    }
    return spread.z > spread.x ? axis_z : axis_x;
  }

  void add_landmarks(MarkKind kind) {
    for (const SceneMark& mark : landmarks_) {
      if (mark.kind == kind) {
        add(mark);
      }
    }
  }

  void add_bodies() {
    const auto add_body = [&](MarkKind kind, std::string label, const Vec3& feet) {
      add({kind, std::move(label), body_at(feet).min, body_at(feet).max});
    };
    const Player& after = scene_.after.player;
    if (is_lost_) {
      add_body(MarkKind::lost_body,
               fmt::format("tick {}: {}", after.tick, why_not_drawable(after.position)), end_);
      return;
    }
    if (start_ != end_) {
      add_body(MarkKind::earlier_body, fmt::format("tick {}", scene_.before.player.tick), start_);
    }
    if (!overlap(scene_.frame, body_at(start_)) && !overlap(scene_.frame, body_at(end_))) {
      add_body(MarkKind::earlier_body, "on the way", scene_.focus);
    }
    add_body(MarkKind::body, fmt::format("tick {}", after.tick), end_);
  }

  /// An arrow ends within the frame, so that its head shows. A box may be as large as the endless
  /// floor.
  void add(SceneMark mark) {
    if (is_arrow(mark)) {
      const auto shares = shares_within(grown(scene_.frame, Vec3(-size_ / 10)), mark.from, mark.to);
      if (!shares) {
        return;
      }
      const Vec3 travel = mark.to - mark.from;
      mark.to = mark.from + travel * shares->max;
      mark.from += travel * shares->min;
    } else if (mark.kind == MarkKind::box) {
      const Box near = grown(scene_.frame, Vec3(1000 * size_));
      if (!overlap(near, {mark.from, mark.to})) {
        return;
      }
      mark.from = glm::max(mark.from, near.min);
      mark.to = glm::min(mark.to, near.max);
    }
    scene_.marks.push_back(std::move(mark));
  }

  FailureScene& scene_;
  double size_;
  bool is_lost_;
  Vec3 end_;
  Vec3 start_;
  Vec3 lever_;  ///< From the feet to the part of the body that the move's arrow follows.
  std::vector<SceneMark> landmarks_;
};

}  // namespace

void frame_scene(FailureScene& scene, std::span<const Landmark> landmarks) {
  Framer(scene, landmarks).frame();
}

}  // namespace voxstep
