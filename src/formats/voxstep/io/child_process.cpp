#include "voxstep/io/child_process.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

using Clock = std::chrono::steady_clock;

using Milliseconds = std::chrono::milliseconds;

}  // namespace

ChildProcess::~ChildProcess() { end(Seconds(1)); }

void ChildProcess::exchange_some(std::string_view& unsent, Milliseconds patience) {
  std::string errors;
  process_.exchange(unsent, patience, received_, errors);
  add_to_log(errors);
}

void ChildProcess::add_to_log(std::string_view text) {
  constexpr std::size_t most_kept = 4000;
  std::ranges::remove_copy(text, std::back_inserter(log_), '\r');
  log_.erase(0, log_.size() - std::min(log_.size(), most_kept));
}

std::optional<std::string> ChildProcess::take_answer(const Question& question) {
  if (process_.has_output_ended()) {
    received_ += '\n';
  }
  for (std::size_t end = received_.find('\n', searched_); end != std::string::npos;
       end = received_.find('\n')) {
    std::string line = received_.substr(0, end);
    line.erase(line.find_last_not_of('\r') + 1);
    line.erase(0, line.find_first_not_of(" \t\r"));
    received_.erase(0, end + 1);
    searched_ = 0;
    if (!line.empty() && question.is_answer(line)) {
      return line;
    }
    add_to_log(line + "\n");
  }
  searched_ = received_.size();
  return std::nullopt;
}

std::string ChildProcess::ask(const Question& question) {
  if (std::exchange(asked_, true)) {
    std::string_view nothing;
    exchange_some(nothing, Milliseconds(0));
    if (const auto extra = take_answer(question)) {
      throw Fault("wrote more than one line of JSON for a case: " + in_quotes(*extra));
    }
  }
  std::string_view unsent = question.line;
  for (const auto deadline = Clock::now() + question.timeout;;) {
    const auto left = std::chrono::duration_cast<Milliseconds>(deadline - Clock::now());
    exchange_some(unsent, std::clamp(left, Milliseconds(1), Milliseconds(100)));
    if (auto answer = take_answer(question)) {
      return std::move(*answer);
    }
    if (is_met(question.stop)) {
      throw Stopped();
    }
    if (process_.has_output_ended()) {
      throw Fault(end(Seconds(1)) + " before it answered");
    }
    if (received_.size() > question.longest_answer) {
      throw Fault("wrote a line that does not end: " + in_quotes(received_));
    }
    if (Clock::now() > deadline) {
      throw Timeout(fmt::format("did not answer within {} s", question.timeout.count()));
    }
  }
}

std::string ChildProcess::end(Seconds timeout) {
  if (std::exchange(has_ended_, true)) {
    return "ended";
  }
  process_.close_input();
  std::string_view nothing;
  for (const auto deadline = Clock::now() + timeout;
       !process_.has_exited() && Clock::now() < deadline; received_.clear()) {
    exchange_some(nothing, Milliseconds(1));
  }
  const bool left_by_itself = process_.has_exited();
  const std::string ending = process_.kill();
  for (int reads = 0; reads < 8 && !process_.have_errors_ended(); ++reads) {
    exchange_some(nothing, Milliseconds(1));
  }
  return left_by_itself ? ending : "closed its standard output";
}

}  // namespace voxstep
