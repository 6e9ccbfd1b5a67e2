// Draws a run as one player sees it.
#pragma once

#include "view/effects.hpp"
#include "view/look.hpp"

namespace horde {

void draw_run(Canvas& canvas, const Run& run, const Effects& effects, int viewer);
/// Bars, gear, the map and the clock.
void draw_hud(Canvas& canvas, const Run& run, const Effects& effects, int viewer);
/// The floor's name, what to do next, and at first the controls.
void draw_advice(Canvas& canvas, const Run& run, const Effects& effects, int viewer);

}  // namespace horde
