#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/math/vector.hpp"

namespace voxstep {

/// In pixels from the top left.
using Point = glm::dvec2;

struct Frame {
  Point corner{0};
  Point size{0};
};

inline Frame frame_between(const Point& a, const Point& b) {
  return {glm::min(a, b), glm::abs(a - b)};
}

/// An SVG picture that grows downward. Each `style` is a run of attributes.
class Svg {
 public:
  static constexpr double width = 1000;
  static constexpr double letter_width = 6.9;  ///< Enough for most text at the usual size.

  /// Takes the next strip of the page, within the margins that axes need.
  Frame take_strip(double height, double gap_above);

  void rect(const Frame& frame, std::string_view style);
  /// `data` is path data, which starts from `origin`. A tip shows under the pointer.
  void path(std::string_view data, std::string_view style, const Point& origin = Point(0),
            std::string_view tip = "");
  void line(const Point& from, const Point& to, std::string_view style);
  void text(const Point& baseline, std::string_view words, std::string_view style = "");
  /// One text on several lines, which a search or a copy still finds whole.
  void paragraph(const Point& baseline, const std::vector<std::string_view>& lines, double spacing,
                 std::string_view style = "");
  /// Path data in a square of this `side`, which is fitted to `square` and repeats wherever a style
  /// paints with `url(#id)`.
  void pattern(std::string_view id, const Frame& square, double side, std::string_view data,
               std::string_view style);
  /// Until `end_clip`, what is drawn outside the frame is lost.
  void begin_clip(const Frame& frame);
  void end_clip() { body_ += "</svg>\n"; }

  std::string finish(std::string_view title) const;

 private:
  std::string body_;
  double bottom_ = 0;
};

/// Adds a point to path data, as the start of a stroke or as its next point.
void add_point(std::string& data, const Point& point, bool starts);

/// At the usual size. The viewer chooses the font, so this errs on the wide side.
double text_width(std::string_view text);

/// In lines of at most `width`, which together are all of the text. They end after a space where
/// they can.
std::vector<std::string_view> wrapped(std::string_view text, double width);

/// Cut short with an ellipsis, if it is longer.
std::string shortened(std::string_view text, std::size_t most_characters);

}  // namespace voxstep
