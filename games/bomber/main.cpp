#include <reel/run/run.hpp>

#include "bomber.hpp"

int main(int argc, char** argv) { return reel::run<bomber::Bomber>(argc, argv, bomber::config()); }
