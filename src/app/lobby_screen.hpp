// The ready lobby: the room's code, who has each seat and how far away they are, and the host's Start.
#pragma once

#include "app/app.hpp"
#include "net/lobby.hpp"

namespace reel::detail {

using CopyText = void (*)(const char* text);

/// It closes when the player gives up. The lobby and the link must outlive it.
std::unique_ptr<Overlay> make_lobby_screen(Lobby& lobby, const std::string& link, CopyText copy);

}  // namespace reel::detail
