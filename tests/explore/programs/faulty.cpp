// Walks right along a corridor, and goes wrong at its far end in the way that --fault names.
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <reel/reel.hpp>
using namespace reel;

struct Faulty {
  struct Options {
    std::string fault;
    int ballast = 0;  // In kilobytes.
  };

  std::string fault;
  Vec2 at;
  float drift = 0;
  std::vector<std::uint64_t> ballast;

  void start(Tick&, const Options& options) {
    fault = options.fault;
    ballast.resize(std::size_t{128} * options.ballast);
  }

  void update(Tick& tick) {
    at += tick.input.direction();
    if (ballast.empty()) at = {std::clamp(at.x, 0.0f, 300.0f), std::clamp(at.y, 0.0f, 40.0f)};
    if (at.x < 300) return;
    tick.save("far", 1);
    tick.host({}, Options{});
    if (fault == "abort") std::abort();
#ifdef _WIN32  // Where raising the signal only exits.
    int* volatile nowhere = nullptr;
    if (fault == "address") *nowhere = 1;
#else  // Where a sanitizer would stop a real one.
    if (fault == "address") std::raise(SIGSEGV);
#endif
    for (volatile bool stuck = fault == "hang"; stuck;) continue;
    if (fault == "sin") drift = std::sin(at.y);
    if (fault == "rand") drift = std::rand() < 0 ? 1 : 0;
    if (fault == "clock") drift = std::chrono::steady_clock::now().time_since_epoch().count() < 0 ? 1 : 0;
    if (fault == "platform") drift = sizeof(std::size_t);
    check(fault != "two" || at.y > 0, "<script> at the top");
    check(fault != "two" || at.y < 40, "too low, at ", at.y + static_cast<float>(tick.number));
  }

  void draw(Canvas& canvas) const {
    check(fault != "draw" || at.x < 200, "it cannot be drawn there");
    canvas.rectangle(at + Vec2{4, 60}, {8, 8}, colors::white);
  }
};

int main(int argc, char** argv) { return run<Faulty>(argc, argv, {.title = "Faulty", .size = {320, 180}}); }
