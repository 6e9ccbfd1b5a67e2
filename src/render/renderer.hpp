// How a frame gets drawn:
//
//   Canvas canvas = list.begin({.size = size});
//   game.draw(canvas);
//   renderer->render(list);
#pragma once

#include <memory>
#include <reel/draw/canvas.hpp>

#include "assets/bitmap.hpp"

namespace reel::detail {

struct FrameSetup {
  Point size;
  Color background = colors::black;
  int tick = 0;
  float fraction = 1;
};

struct Drawing;

/// One frame's drawing, and the atlases and cached layers that outlast it. Keep one for the whole run.
/// Any number of renderers may draw the same list, and a frame need not be drawn at all.
class DrawList {
 public:
  DrawList();
  ~DrawList();
  DrawList(const DrawList&) = delete;
  DrawList& operator=(const DrawList&) = delete;

  /// Forgets the last frame.
  Canvas begin(const FrameSetup& setup);
  /// Ends recording and sorts. Renderers call it; a second call does nothing.
  const Drawing& finish();

 private:
  std::unique_ptr<Drawing> recording_;
};

class Renderer {
 public:
  virtual ~Renderer() = default;

  virtual void render(DrawList& list) = 0;
  /// The last frame rendered, at the game's resolution. Free on the CPU; GL reads it back.
  virtual const Bitmap& pixels() = 0;
  /// GL only: fills the window with black and stretches the last frame over `area`. Both are in the
  /// window's real pixels, from the top left. The caller swaps buffers.
  virtual void present(Point /*window*/, Rect /*area*/) {}
  /// GL only: forgets the objects of a lost context. The next `render` makes them all again.
  virtual void context_lost() {}
};

/// `threads` counts the caller's; 0 picks a number for this machine.
std::unique_ptr<Renderer> make_cpu_renderer(int threads = 0);
/// The plain, slow renderer that defines the pixels.
std::unique_ptr<Renderer> make_reference_renderer();
/// Needs a GLES 3.0 or WebGL2 context to be current in every call, the destructor's too.
std::unique_ptr<Renderer> make_gl_renderer();

}  // namespace reel::detail
