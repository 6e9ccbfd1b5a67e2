// For the few small functions that a hot loop must not call. A browser build puts its size first.
#pragma once

#ifdef __EMSCRIPTEN__
#define REEL_ALWAYS_INLINE
#else
#define REEL_ALWAYS_INLINE [[gnu::always_inline]]
#endif
