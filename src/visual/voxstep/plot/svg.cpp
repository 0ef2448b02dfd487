#include "voxstep/plot/svg.hpp"

#include <fmt/format.h>

#include "voxstep/text/escape.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// To a tenth of a pixel, and never so far out that a viewer gives up.
double coarse(double coordinate) {
  return std::round(std::clamp(coordinate, -1e6, 1e6) * 10) / 10 + 0.0;
}

double width_of_character(std::string_view character) {
  const char first = character.front();
  if (character.size() > 1 ||
      std::string_view("mwMW@%#&+<=>^~").find(first) != std::string_view::npos) {
    return character.size() > 3 ? 15 : 12;
  }
  if (std::string_view(" .,:;![]()'fijlrt-").find(first) != std::string_view::npos) {
    return 4.4;
  }
  return first >= 'A' && first <= 'Z' ? 9.2 : 7.5;
}

}  // namespace

Frame Svg::take_strip(double height, double gap_above) {
  constexpr double left = 90;
  constexpr double right = 30;
  const Frame frame{{left, bottom_ + gap_above}, {width - left - right, height}};
  bottom_ += gap_above + height;
  return frame;
}

void Svg::rect(const Frame& frame, std::string_view style) {
  const Point far = frame.corner + frame.size;
  // From rounded edges, so that neighbours meet exactly.
  body_ += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" {}/>)"
                       "\n",
                       coarse(frame.corner.x), coarse(frame.corner.y),
                       coarse(coarse(far.x) - coarse(frame.corner.x)),
                       coarse(coarse(far.y) - coarse(frame.corner.y)), style);
}

void Svg::path(std::string_view data, std::string_view style, const Point& origin,
               std::string_view tip) {
  if (data.empty()) {
    return;
  }
  const std::string start =
      data.starts_with('M') ? "" : fmt::format("M{} {}", coarse(origin.x), coarse(origin.y));
  body_ += fmt::format(R"(<path d="{}{}" {}{})"
                       "\n",
                       start, data, style,
                       tip.empty() ? "/>" : "><title>" + xml_text(tip) + "</title></path>");
}

void Svg::line(const Point& from, const Point& to, std::string_view style) {
  std::string data;
  add_point(data, from, true);
  add_point(data, to, false);
  path(data, style);
}

void Svg::text(const Point& baseline, std::string_view words, std::string_view style) {
  body_ += fmt::format(R"(<text x="{}" y="{}" {}>{}</text>)"
                       "\n",
                       coarse(baseline.x), coarse(baseline.y), style, xml_text(words));
}

void Svg::paragraph(const Point& baseline, const std::vector<std::string_view>& lines,
                    double spacing, std::string_view style) {
  if (lines.size() == 1) {
    text(baseline, lines.front(), style);
    return;
  }
  body_ += fmt::format("<text {}>", style);
  double y = baseline.y;
  for (const std::string_view line : lines) {
    body_ += fmt::format(R"(<tspan x="{}" y="{}">{}</tspan>)", coarse(baseline.x), coarse(y),
                         xml_text(line));
    y += spacing;
  }
  body_ += "</text>\n";
}

void Svg::pattern(std::string_view id, const Frame& square, double side, std::string_view data,
                  std::string_view style) {
  body_ += fmt::format(
      R"(<pattern id="{0}" patternUnits="userSpaceOnUse" x="{1}" y="{2}" width="{3}" height="{4}" viewBox="0 0 {5} {5}">)",
      id, square.corner.x, square.corner.y, square.size.x, square.size.y, side);
  path(data, style, Point(side / 2));
  body_ += "</pattern>\n";
}

void Svg::begin_clip(const Frame& frame) {
  body_ += fmt::format(R"(<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}">)"
                       "\n",
                       coarse(frame.corner.x), coarse(frame.corner.y), coarse(frame.size.x),
                       coarse(frame.size.y));
}

std::string Svg::finish(std::string_view title) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#222" stroke-linejoin="round">
<title>{2}</title>
<rect width="100%" height="100%" fill="#fff"/>
{3}</svg>
)",
      width, std::ceil(bottom_ + 48), xml_text(title), body_);
}

void add_point(std::string& data, const Point& point, bool starts) {
  // A stroke of one point has no length, and shows as a dot only with the h0.
  data += fmt::format("{}{} {}{}", starts ? 'M' : 'L', coarse(point.x), coarse(point.y),
                      starts ? "h0" : "");
}

double text_width(std::string_view text) {
  double width = 0;
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
    width += width_of_character(first_character(text));
  }
  return width;
}

std::vector<std::string_view> wrapped(std::string_view text, double width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t length = 0;
    for (double left = width; length < text.size();) {
      const std::string_view character = first_character(text.substr(length));
      left -= width_of_character(character);
      if (left < 0 && length > 0) {
        const std::size_t space = text.substr(0, length).rfind(' ');
        length = space == std::string_view::npos ? length : space + 1;
        break;
      }
      length += character.size();
    }
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return lines;
}

std::string shortened(std::string_view text, std::size_t most_characters) {
  std::string_view rest = text;
  for (std::size_t count = 0; count < most_characters && !rest.empty(); ++count) {
    rest.remove_prefix(first_character(rest).size());
  }
  return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

}  // namespace voxstep
