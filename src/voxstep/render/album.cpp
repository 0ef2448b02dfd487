#include "voxstep/render/album.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "voxstep/output/json_document.hpp"
#include "voxstep/output/output_file.hpp"
#include "voxstep/output/text_reports.hpp"
#include "voxstep/render/photographer.hpp"
#include "voxstep/render/png.hpp"
#include "voxstep/render/verifier.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// A chunk over all the ticks that it was seen in.
struct Sighting {
  Ticks first_tick = 0;
  std::int64_t ticks = 0;
  std::int64_t most_pixels = 0;
};

using Sightings = std::map<Cell, Sighting, CellOrder>;

struct Album {
  std::string driver{};
  std::vector<std::string> files{};
  std::size_t meshes_made = 0;
  std::int64_t verified = 0;
  std::int64_t kept = 0;
  std::int64_t kept_unseen = 0;
  Sightings wrongly_dropped{};
  Sightings lost_to_distance{};
};

void add_verification(const Verification& verification, Album& album) {
  const auto note = [&](const std::vector<ChunkPixels>& seen, Sightings& sightings) {
    for (const auto& [chunk, pixels] : seen) {
      Sighting& sighting = sightings.try_emplace(chunk, Sighting{verification.tick}).first->second;
      ++sighting.ticks;
      sighting.most_pixels = std::max(sighting.most_pixels, pixels);
    }
  };
  note(verification.wrongly_dropped, album.wrongly_dropped);
  note(verification.lost_to_distance, album.lost_to_distance);
  ++album.verified;
  album.kept += verification.kept;
  album.kept_unseen += verification.kept_unseen;
}

std::filesystem::path file_at(const Series& series, Ticks tick) {
  std::filesystem::path file = *series.file;
  const std::size_t digits = std::max(std::to_string(series.ticks.last).size(), std::size_t{6});
  return series.is_numbered
             ? file.replace_filename(fmt::format("{}-{:0{}}{}", file.stem().string(), tick, digits,
                                                 file.extension().string()))
             : file;
}

std::string album_text(const Album& album) {
  std::string text = fmt::format("drawn by {}\n", printable(album.driver));
  if (!album.files.empty()) {
    text += report_line("wrote",
                        printable(album.files.front()) +
                            (album.files.size() == 1
                                 ? ""
                                 : fmt::format(" to {}, {} files", printable(album.files.back()),
                                               album.files.size())));
  }
  text += report_line("meshed", counted(static_cast<std::int64_t>(album.meshes_made), "chunk"));
  if (album.verified == 0) {
    return text;
  }
  return text +
         report_line("kept", fmt::format("{} over {}, of which {} drew nothing",
                                         counted(album.kept, "chunk"),
                                         counted(album.verified, "tick"), album.kept_unseen)) +
         report_line("too far", counted(std::ssize(album.lost_to_distance), "chunk") +
                                    " in view lost to the distance rule") +
         report_line("result",
                     album.wrongly_dropped.empty()
                         ? "the frustum dropped nothing visible"
                         : "FAILED: the frustum dropped " +
                               counted(std::ssize(album.wrongly_dropped), "visible chunk"));
}

ReportJson sightings_json(const Sightings& sightings) {
  ReportJson list = ReportJson::array();
  for (const auto& [chunk, seen] : sightings) {
    list.push_back({{"chunk", json_of(chunk)},
                    {"first_tick", seen.first_tick},
                    {"ticks", seen.ticks},
                    {"pixels", seen.most_pixels}});
  }
  return list;
}

std::string album_json(const Album& album) {
  return document({{"driver", album.driver},
                   {"files", album.files},
                   {"meshed", album.meshes_made},
                   {"verified_ticks", album.verified},
                   {"passed", album.wrongly_dropped.empty()},
                   {"kept", album.kept},
                   {"kept_unseen", album.kept_unseen},
                   {"wrongly_dropped", sightings_json(album.wrongly_dropped)},
                   {"lost_to_distance", sightings_json(album.lost_to_distance)}});
}

std::string album_faults(const Album& album) {
  std::string text;
  for (const auto& [chunk, seen] : album.wrongly_dropped) {
    text += fmt::format(
        "voxstep: failed: at tick {}, the frustum dropped chunk {}, which draws up to {}\n",
        seen.first_tick, describe(chunk), counted(seen.most_pixels, "pixel"));
  }
  return text;
}

}  // namespace

AlbumReport make_album(const Scenario& scenario, std::span<const Series> series,
                       std::optional<double> culling_fov,
                       const std::function<void(Ticks)>& on_progress) {
  Photographer photographer(scenario);
  Album album{photographer.driver()};
  for (const Series& each : series) {
    for (Ticks tick = each.ticks.first; tick <= each.ticks.last; tick += each.every) {
      on_progress(tick);
      photographer.skip_to(tick);
      if (each.file) {
        const std::filesystem::path file = file_at(each, tick);
        write_text(file, png_of(photographer.picture(each.shot)));
        album.files.push_back(file.string());
      }
      if (each.shot.verify) {
        add_verification(photographer.verify(each.shot, culling_fov), album);
      }
    }
  }
  album.meshes_made = photographer.meshes_made();
  return {album_text(album), album_json(album), album_faults(album)};
}

}  // namespace voxstep
