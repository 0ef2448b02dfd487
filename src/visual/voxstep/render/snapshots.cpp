#include "voxstep/render/snapshots.hpp"

#include <set>
#include <system_error>

#include <fmt/format.h>

#include "voxstep/io/output_file.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/render/snapshot_renderer.hpp"
#include "voxstep/render/verifier.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// A chunk over all the ticks that it was seen in.
struct CulledChunk {
  Ticks first_tick = 0;
  std::int64_t ticks = 0;
  std::int64_t most_pixels = 0;
};

using CulledChunks = std::map<Cell, CulledChunk, CellOrder>;

struct Snapshots {
  std::string driver{};
  std::vector<std::string> files{};
  std::set<std::string> other_frames{};
  std::size_t meshes_made = 0;
  std::int64_t verified = 0;
  std::int64_t kept = 0;
  std::int64_t kept_unseen = 0;
  CulledChunks wrongly_dropped{};
  CulledChunks lost_to_distance{};
};

void add_verification(const Verification& verification, Snapshots& snapshots) {
  const auto note = [&](const std::vector<ChunkPixels>& seen, CulledChunks& chunks) {
    for (const auto& [chunk, pixels] : seen) {
      CulledChunk& culled = chunks.try_emplace(chunk, CulledChunk{verification.tick}).first->second;
      ++culled.ticks;
      culled.most_pixels = std::max(culled.most_pixels, pixels);
    }
  };
  note(verification.wrongly_dropped, snapshots.wrongly_dropped);
  note(verification.lost_to_distance, snapshots.lost_to_distance);
  ++snapshots.verified;
  snapshots.kept += verification.kept;
  snapshots.kept_unseen += verification.kept_unseen;
}

std::filesystem::path file_at(const ShotSeries& series, Ticks tick) {
  std::filesystem::path file = *series.file;
  const std::size_t digits = std::max(std::to_string(series.ticks.last).size(), std::size_t{6});
  return series.is_numbered
             ? file.replace_filename(fmt::format("{}-{:0{}}{}", path_text(file.stem()), tick,
                                                 digits, path_text(file.extension())))
             : file;
}

/// Keeps another run of the same series from writing its pictures in between these, for as long as
/// `claim` lives. It is never published.
void claim_pictures(const ShotSeries& first, OutputSet& claim) {
  claim.add(file_at(first, first.ticks.first).concat(".series"));
}

/// Files that are named as frames of the series, and that it did not write. They may be another
/// part of the same film, and so they are only reported.
void find_other_frames(const ShotSeries& series, Snapshots& snapshots) {
  const std::string prefix = path_text(series.file->stem()) + "-";
  const std::set<std::string> written(snapshots.files.begin(), snapshots.files.end());
  std::error_code ignored;
  for (const auto& entry :
       std::filesystem::directory_iterator(series.file->parent_path() / ".", ignored)) {
    const std::filesystem::path file = series.file->parent_path() / entry.path().filename();
    const std::string stem = path_text(file.stem());
    if (stem.starts_with(prefix) && parse_count(stem.substr(prefix.size())) &&
        file.extension() == series.file->extension() && !written.contains(path_text(file))) {
      snapshots.other_frames.insert(path_text(file));
    }
  }
}

/// Only a chunk that draws a pixel can show that the frustum is wrong.
Status status_of(const Snapshots& snapshots) {
  if (!snapshots.wrongly_dropped.empty()) {
    return Status::failed;
  }
  if (snapshots.verified == 0) {
    return Status::unchecked;
  }
  return snapshots.kept > snapshots.kept_unseen ? Status::passed : Status::undecided;
}

std::string verdict_text(const Snapshots& snapshots) {
  if (status_of(snapshots) == Status::failed) {
    return "FAILED: the frustum dropped " +
           counted(std::ssize(snapshots.wrongly_dropped), "visible chunk");
  }
  return status_of(snapshots) == Status::passed ? "the frustum dropped nothing visible"
                                                : "UNDECIDED: no chunk in range was visible";
}

std::string snapshots_text(const Snapshots& snapshots) {
  std::string text = fmt::format("drawn by {}\n", printable(snapshots.driver));
  if (!snapshots.files.empty()) {
    text += report_line(
        "wrote", printable(snapshots.files.front()) +
                     (snapshots.files.size() == 1
                          ? ""
                          : fmt::format(" to {}, {} files", printable(snapshots.files.back()),
                                        snapshots.files.size())));
  }
  if (!snapshots.other_frames.empty()) {
    text += report_line("note", fmt::format("the folder also holds {} of another run, such as {}",
                                            counted(std::ssize(snapshots.other_frames), "frame"),
                                            printable(*snapshots.other_frames.begin())));
  }
  text +=
      report_line("meshed", counted(static_cast<std::int64_t>(snapshots.meshes_made), "section"));
  if (snapshots.verified == 0) {
    return text;
  }
  return text +
         report_line(
             "kept",
             fmt::format("{} over {}, of which {} drew nothing", counted(snapshots.kept, "chunk"),
                         counted(snapshots.verified, "tick"), snapshots.kept_unseen)) +
         report_line("too far", counted(std::ssize(snapshots.lost_to_distance), "chunk") +
                                    " in view lost to the distance rule") +
         report_line("result", verdict_text(snapshots));
}

Json culled_chunks_json(const CulledChunks& chunks) {
  Json list = Json::array();
  for (const auto& [chunk, seen] : chunks) {
    list.push_back({{"chunk", json_of(chunk)},
                    {"first_tick", seen.first_tick},
                    {"ticks", seen.ticks},
                    {"pixels", seen.most_pixels}});
  }
  return list;
}

std::string snapshots_json(const Snapshots& snapshots) {
  return document({{"driver", snapshots.driver},
                   {"files", snapshots.files},
                   {"other_frames", snapshots.other_frames},
                   {"meshed", snapshots.meshes_made},
                   {"verified_ticks", snapshots.verified},
                   {"passed", !is_bad(status_of(snapshots))},
                   {"status", name_of(status_of(snapshots))},
                   {"kept", snapshots.kept},
                   {"kept_unseen", snapshots.kept_unseen},
                   {"wrongly_dropped", culled_chunks_json(snapshots.wrongly_dropped)},
                   {"lost_to_distance", culled_chunks_json(snapshots.lost_to_distance)}});
}

std::string snapshots_faults(const Snapshots& snapshots) {
  if (status_of(snapshots) == Status::undecided) {
    return "voxstep: undecided: no chunk in range drew a pixel, so there was nothing to verify\n";
  }
  std::string text;
  for (const auto& [chunk, seen] : snapshots.wrongly_dropped) {
    text += fmt::format(
        "voxstep: failed: at tick {}, the frustum dropped chunk {}, which draws up to {}\n",
        seen.first_tick, describe(chunk), counted(seen.most_pixels, "pixel"));
  }
  return text;
}

}  // namespace

SnapshotsReport take_snapshots(const Scenario& scenario, std::span<const ShotSeries> series,
                               std::optional<double> culling_fov,
                               const std::function<void(Ticks)>& on_progress) {
  SnapshotRenderer renderer(scenario);
  Snapshots snapshots{renderer.driver()};
  OutputSet claim;
  if (const ShotSeries& first = series.front();
      first.file && (first.is_numbered || series.size() > 1)) {
    claim_pictures(first, claim);
  }
  for (const ShotSeries& each : series) {
    for (Ticks tick = each.ticks.first; tick <= each.ticks.last; tick += each.every) {
      on_progress(tick);
      renderer.skip_to(tick);
      if (each.file) {
        const std::filesystem::path file = file_at(each, tick);
        write_text(file, png_of(renderer.picture(each.shot)));
        snapshots.files.push_back(path_text(file));
      }
      if (each.shot.verify) {
        add_verification(renderer.verify(each.shot, culling_fov), snapshots);
      }
    }
    if (each.file && each.is_numbered) {
      find_other_frames(each, snapshots);
    }
  }
  snapshots.meshes_made = renderer.meshes_made();
  return {snapshots_text(snapshots), snapshots_json(snapshots), snapshots_faults(snapshots)};
}

}  // namespace voxstep
