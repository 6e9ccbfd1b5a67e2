#include "platformer.hpp"

int main(int argc, char** argv) { return reel::run<foxtrot::Platformer>(argc, argv, foxtrot::config()); }
