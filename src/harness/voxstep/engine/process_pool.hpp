#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxstep/engine/kinds.hpp"

namespace voxstep {

/// The running copies of a controller. Any number of threads may ask it at once: it starts a
/// process for each that finds none idle, and so replaces one that has crashed or hung.
class ProcessPool {
 public:
  explicit ProcessPool(EngineSettings settings);
  ~ProcessPool();

  struct Asked {
    std::string line;
    AnswerShape shape;
  };

  /// Throws NoAnswer or Stopped, and EngineError if the controller will not start again.
  Answer ask(const Asked& asked, const StopCondition& stop);

 private:
  struct Worker;

  std::unique_ptr<Worker> take_worker(const StopCondition& stop);
  void exchange(Worker& worker, const Asked& asked, const StopCondition& stop);
  bool is_answer(std::string_view line);
  [[noreturn]] void fail(Worker& worker, Breakdown how, const std::string& what) const;

  EngineSettings settings_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
  std::optional<Asked> shortest_answered_;
  std::set<std::string, std::less<>> logged_;
};

}  // namespace voxstep
