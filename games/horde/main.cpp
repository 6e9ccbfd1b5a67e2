#include <reel/run/run.hpp>

#include "horde.hpp"

int main(int argc, char** argv) { return reel::run<horde::Horde>(argc, argv, horde::config()); }
