// All of Reel.
#pragma once

#include <reel/assets/handles.hpp>
#include <reel/assets/library.hpp>
#include <reel/core/color.hpp>
#include <reel/core/error.hpp>
#include <reel/core/events.hpp>
#include <reel/core/geometry.hpp>
#include <reel/core/grid.hpp>
#include <reel/core/machine.hpp>
#include <reel/core/math.hpp>
#include <reel/core/name.hpp>
#include <reel/core/pool.hpp>
#include <reel/core/rng.hpp>
#include <reel/core/state.hpp>
#include <reel/core/text_lines.hpp>
#include <reel/core/time.hpp>
#include <reel/draw/text.hpp>
#include <reel/run/config.hpp>
#include <reel/run/input.hpp>
#include <reel/run/keys.hpp>
#include <reel/run/run.hpp>
#include <reel/run/simulation.hpp>
#include <reel/run/tick.hpp>
#include <reel/sim/body.hpp>
#include <reel/sim/grid_mover.hpp>
#include <reel/sim/path.hpp>
