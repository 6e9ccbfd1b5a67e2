// What a page's runner needs of online play. A game that never asks for a room links none of it.
#pragma once

#include "app/loop.hpp"

namespace reel::detail {

struct PageOnlinePart {
  /// Call it once, before the loop is made. It gives what the page's address asks for, if anything.
  const Outbox::Online* (*prepare)(const Program& program, SaveStore& saves, App* app,
                                   const Host& host) = nullptr;
  std::unique_ptr<Trip> (*go_online)(Loop& loop, const Outbox::Online& request) = nullptr;
};

}  // namespace reel::detail
