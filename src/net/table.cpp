#include "net/table.hpp"

namespace reel::detail {

bool Table::take_up(const Start& start, int seats, Outbox& effects) {
  const std::optional<World> world = world_of(start, program, effects);
  if (!world) {
    stop("the host sent a damaged state");
    return false;
  }
  const bool owns_saves = game && game->owns_saves;
  game = std::make_unique<Rollback>(start, *world, seats);
  game->owns_saves = owns_saves;
  if (plan.ticks) game->end_at(*plan.ticks);
  return true;
}

}  // namespace reel::detail
