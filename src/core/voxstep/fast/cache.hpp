#pragma once

#include "voxstep/fast/contact_cache.hpp"
#include "voxstep/fast/nearby_traits.hpp"
#include "voxstep/fast/short_cuts.hpp"

namespace voxstep::fast {

struct Cache {
  ContactCache contacts;
  NearbyTraits traits;
};

}  // namespace voxstep::fast
