#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "voxstep/fuzz/failure.hpp"

namespace voxstep {

/// A campaign's failures, one of each kind. Each is on disk from the moment that it is found, and
/// what is kept does not depend on the order in which the cases come in.
class Findings {
 public:
  Findings(const CaseSpace& space, FailureFolder folder, std::vector<FuzzFailure> saved_before)
      : space_(space), folder_(std::move(folder)), saved_before_(std::move(saved_before)) {}

  /// Any thread may call these two.
  void add(std::uint64_t index, const FuzzCase& failing, const Trial& trial);
  /// The kinds that wait to be shrunk. Hangs are slow to shrink, and come last or not at all.
  std::vector<std::string> unshrunk(bool with_hangs) const;
  std::size_t kind_count() const;

  /// Shrinks the kind's example and saves it again, even if it then throws Stopped or EngineError.
  /// Threads may shrink different kinds at once, while none adds.
  void shrink_kind(const std::string& kind);

  /// Joins the kinds that share a cause, leaving one file for each. The worst comes first.
  std::vector<FuzzFailure> by_cause();

 private:
  struct Finding {
    FuzzFailure failure{};
    Draft draft{};
    Spread spread{};
    Variations variations{};
    bool is_waiting = true;
  };

  FuzzFailure* saved_for(const std::string& kind);
  void keep(Finding& finding, Example example);
  void save(Finding& finding);
  void discard(const std::filesystem::path& file);

  const CaseSpace& space_;
  FailureFolder folder_;
  std::vector<FuzzFailure> saved_before_;
  std::map<std::string, Finding> found_;
  mutable std::mutex mutex_;
};

}  // namespace voxstep
