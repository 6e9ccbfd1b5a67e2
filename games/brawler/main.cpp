#include <reel/run/run.hpp>

#include "brawler.hpp"

int main(int argc, char** argv) { return reel::run<brawler::Brawler>(argc, argv, brawler::config()); }
