#include "voxstep/observe/chunk_tracker.hpp"

namespace voxstep {

void ChunkTracker::update(Observation& now, Listener& listener) {
  const std::vector<Cell>& kept = now.kept_chunks();
  if (kept == kept_) {
    return;
  }
  const auto log_missing = [&](EventType type, const std::vector<Cell>& chunks,
                               const std::vector<Cell>& others) {
    for (const Cell& chunk : chunks) {
      if (!std::ranges::binary_search(others, chunk, CellOrder{})) {
        listener.on_event({now.player().tick, type, now.player().position, {Datum(chunk)}});
      }
    }
  };
  log_missing(EventType::chunk_leave, kept_, kept);
  log_missing(EventType::chunk_enter, kept, kept_);
  kept_ = kept;
}

}  // namespace voxstep
