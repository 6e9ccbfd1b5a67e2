#include "../walker.hpp"

int main(int argc, char** argv) {
  return reel::run<reel::test::Walker>(argc, argv, reel::test::walker_config());
}
