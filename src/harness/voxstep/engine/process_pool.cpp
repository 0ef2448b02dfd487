#include "voxstep/engine/process_pool.hpp"

#include <regex>

#include <fmt/format.h>

#include "voxstep/io/child_process.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

std::string log_excerpt(const ChildProcess& process) {
  std::string text;
  for (const std::string_view line : split_at(process.log(), "\n")) {
    text += line.empty() ? "" : "\n    " + printable(line);
  }
  return text.empty() ? "its standard error was empty"
                      : "its standard error, and its lines that were not JSON:" + text;
}

/// The last word like "IndexError" in a log. The rest of a message changes from case to case.
std::string exception_in(const std::string& log) {
  static const std::regex name("[A-Z][A-Za-z]{0,40}(Error|Exception)\\b");
  std::string last;
  for (std::sregex_iterator match(log.begin(), log.end(), name), end; match != end; ++match) {
    last = match->str();
  }
  return last;
}

}  // namespace

struct ProcessPool::Worker {
  explicit Worker(const std::string& command) : process(command) {}

  ChildProcess process;
  std::string line;  ///< Its last answer, from which `answer` was read. Empty while it starts up.
  AnswerShape shape;
  Answer answer;
};

ProcessPool::ProcessPool(EngineSettings settings) : settings_(std::move(settings)) {}

ProcessPool::~ProcessPool() = default;

bool ProcessPool::is_answer(std::string_view line) {
  if (is_meant_as_answer(line)) {
    return true;
  }
  // Each process prints the same banner, and some print a line for every request.
  constexpr std::size_t most_logged = 10;
  const std::scoped_lock lock(mutex_);
  if (logged_.size() < most_logged && logged_.emplace(line).second) {
    settings_.log(line);
  }
  return false;
}

void ProcessPool::fail(Worker& worker, Breakdown how, const std::string& what) const {
  worker.process.end(ChildProcess::Seconds(0.05));
  const bool was_starting = how == Breakdown::hang && worker.line.empty();
  throw NoAnswer(
      how, how == Breakdown::crash ? exception_in(worker.process.log()) : "",
      {Place{}, fmt::format("the controller {} {}", in_quotes(settings_.argument), what),
       fmt::format(
           "it must answer each line on its standard input with one line of JSON, flushed{}\n  {}",
           was_starting ? "; --startup-timeout gives it longer to start" : "",
           log_excerpt(worker.process))},
      "the controller " + what);
}

void ProcessPool::exchange(Worker& worker, const Asked& asked, const StopCondition& stop) {
  const double timeout = worker.line.empty()
                             ? settings_.startup_timeout.value_or(settings_.timeout + 8)
                             : settings_.timeout;
  try {
    std::string line =
        worker.process.ask({asked.line, ChildProcess::Seconds(timeout),
                            (1U << 22U) + 1024 * asked.shape.ticks + 16 * asked.shape.boxes,
                            [&](std::string_view it) { return is_answer(it); }, stop});
    // Most runs are asked for twice in a row, and the same answer need not be parsed again.
    if (line != worker.line || worker.shape != asked.shape) {
      worker.answer = parse_answer(line, asked.shape);
      worker.shape = asked.shape;
      worker.line = std::move(line);
    }
  } catch (const ChildProcess::Timeout& timed_out) {
    fail(worker, Breakdown::hang, timed_out.what());
  } catch (const ChildProcess::Fault& fault) {
    fail(worker, Breakdown::crash, fault.what());
  } catch (const BadAnswer& nonsense) {
    fail(worker, Breakdown::nonsense, nonsense.what());
  } catch (const Stopped&) {
    worker.process.end(ChildProcess::Seconds(0));
    throw;
  }
}

std::unique_ptr<ProcessPool::Worker> ProcessPool::take_worker(const StopCondition& stop) {
  std::unique_lock lock(mutex_);
  if (!idle_.empty()) {
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
  }
  const std::optional<Asked> known_good = shortest_answered_;
  lock.unlock();
  auto worker = std::make_unique<Worker>(settings_.argument);
  try {
    // It starts up on a request that is known to be harmless, so that a hang on the real one costs
    // only the usual timeout.
    if (known_good) {
      exchange(*worker, *known_good, stop);
    }
  } catch (const NoAnswer& error) {
    std::vector<Diagnostic> diagnostics = error.diagnostics();
    diagnostics.front().message += ", when started again";
    throw EngineError(diagnostics);
  }
  return worker;
}

Answer ProcessPool::ask(const Asked& asked, const StopCondition& stop) {
  std::unique_ptr<Worker> worker = take_worker(stop);
  exchange(*worker, asked, stop);
  const std::scoped_lock lock(mutex_);
  if (!shortest_answered_ || asked.line.size() < shortest_answered_->line.size()) {
    shortest_answered_ = asked;
  }
  return idle_.emplace_back(std::move(worker))->answer;
}

}  // namespace voxstep
