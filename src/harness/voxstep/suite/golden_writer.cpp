#include "voxstep/suite/golden_writer.hpp"

#include <fmt/format.h>

#include "voxstep/base/digest.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/numbers.hpp"

namespace voxstep {
namespace {

/// Percent-encodes spaces, controls, commas and `%`, so that a name stays one token.
void append_word(std::string& text, std::string_view word) {
  for (const char letter : lower_case(word)) {
    const auto byte = static_cast<unsigned char>(letter);
    text += byte <= ' ' || byte == 0x7f || letter == '%' || letter == ','
                ? fmt::format("%{:02X}", byte)
                : std::string(1, letter);
  }
}

}  // namespace

GoldenForm usual_form(const Scenario& scenario, std::size_t variants) {
  constexpr std::int64_t lines_in_a_file = 20'000;
  Extras extras = scenario.record;
  extras.add(Extra::mode);
  GoldenForm form{trajectory_columns(extras), 1,
                  std::max(lines_in_a_file / static_cast<std::int64_t>(variants), std::int64_t{2})};
  std::erase_if(form.columns, [](const Column* column) {
    return column->field.name == "tick" || column->field.name == "time" ||
           column->field.name == "speed";
  });
  // 1, 2, 5, 10, 20, ..., so that a slightly longer run keeps the same ticks.
  for (int step = 0; scenario.script.ticks() / form.every > form.events_kept; ++step) {
    form.every = step % 3 == 1 ? form.every / 2 * 5 : form.every * 2;
  }
  form.every = scenario.golden.every.value_or(form.every);
  return form;
}

GoldenWriter::GoldenWriter(std::string_view label, GoldenForm form, Ticks last_wanted)
    : form_(std::move(form)),

      last_wanted_(last_wanted),
      text_(fmt::format("\nrun{}{}\n", label.empty() ? "" : " ", label)) {
  if (form_.every > 1) {
    text_ += fmt::format("keeps every={} events={}\n", form_.every, form_.events_kept);
  }
}

void GoldenWriter::add_to_hash(const Datum& datum) {
  const Overloaded add{
      [&](std::monostate) { words_.push_back(~std::uint64_t{0}); },
      [&](std::string_view word) { words_.push_back(digest(lower_case(word), 0)); },
      [&](const Cell& v) {
        words_.insert(words_.end(), {word_of(v.x), word_of(v.y), word_of(v.z)});
      },
      [&](const Vec3& v) {
        words_.insert(words_.end(), {word_of(v.x), word_of(v.y), word_of(v.z)});
      },
      [&](auto number) { words_.push_back(word_of(static_cast<double>(number))); },
  };
  std::visit(add, datum);
}

void GoldenWriter::add_field(std::string_view name, const Datum& datum) {
  const auto add_vector = [&](const Vec3& vector) {
    for (const int axis : {axis_x, axis_y, axis_z}) {
      text_ += axis == axis_x ? "" : ",";
      append_number(text_, vector[axis]);
    }
  };
  const Overloaded add{
      [](std::monostate) {},
      [&](std::string_view word) { append_word(text_, word); },
      [&](const Cell& cell) { add_vector(cell); },
      add_vector,
      [&](auto number) { append_number(text_, static_cast<double>(number)); },
  };
  text_.append(" ").append(name).append("=");
  std::visit(add, datum);
}

void GoldenWriter::on_event(const Event& event) {
  const EventSpec& spec = spec_of(event.type);
  if (form_.every > 1) {
    add_to_hash(spec.name);
    for (const FieldSpec& field : spec.fields) {
      add_to_hash(field_of(event, field.name));
    }
    add_to_hash(event.position);
  }
  if (event.tick > last_wanted_ || (form_.every > 1 && ++events_seen_ > form_.events_kept)) {
    return;
  }
  text_ += fmt::format("{} {}", event.tick, spec.name);
  for (const FieldSpec& field : spec.fields) {
    add_field(field.name, field_of(event, field.name));
  }
  add_field("position", event.position);
  text_ += '\n';
}

void GoldenWriter::on_tick(Observation& now) {
  if (form_.every > 1) {
    for (const Column* column : form_.columns) {
      add_to_hash(column->read(now));
    }
    hash_ = digest(words_, hash_);
    words_.clear();
  }
  if (keeps(now.tick())) {
    add_state(now);
  }
}

void GoldenWriter::on_end(Observation& now) {
  if (!keeps(now.tick())) {
    add_state(now);
  }
  text_ += "end";
  add_field("ticks", now.tick());
  add_field("seconds", now.simulation().time());
  text_ += '\n';
}

void GoldenWriter::add_state(Observation& now) {
  append_number(text_, now.tick());
  for (const Column* column : form_.columns) {
    add_field(column->field.name, column->read(now));
  }
  text_ += form_.every > 1 ? " hash=" + hash_text(hash_) + "\n" : "\n";
  check_golden_size(text_.size(), R"(keep fewer ticks, with "golden": {"every": 1000})");
}

}  // namespace voxstep
