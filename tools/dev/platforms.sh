# The suites that hold other processors, standard libraries and browsers to the same results.

add_suite arm64 "The games' pinned runs on ARM64, under QEMU"
add_suite libcxx "The games' pinned runs from clang with libc++"
add_suite standard "The tests of the code that stands in for GNU extensions, which MSVC gets"
add_suite browsers 'The games by real keys, and their pinned runs, in Firefox and WebKitGTK'

pinned_games=(bomber platformer brawler horde)

# check_pinned_runs FOLDER: of the programs in that folder.
check_pinned_runs() {
  local game
  for game in "${pinned_games[@]}"; do
    (cd "$root" && tests/runs/check.sh "$1/$game" "tests/$game/runs.txt")
  done
}

# It is optimised, as only then would a compiler fuse a multiplication with an addition.
suite_arm64() {
  need g++-aarch64-linux-gnu qemu-user
  build_only reel_cli
  local game emulated=$root/build-arm64/emulated
  configure build-arm64 Release -DREEL_BUILD_TESTS=OFF -DREEL_SHIP="$emulated" -DREEL_PROGRAM="$root/build/bin/reel" \
    -DCMAKE_TOOLCHAIN_FILE="$root/tests/portable/arm64.cmake" --no-warn-unused-cli
  compile build-arm64 "${pinned_games[@]}"
  mkdir -p "$emulated"
  for game in "${pinned_games[@]}"; do
    "$root/build/bin/reel" pack "$root/games/$game/assets" -o "$emulated/$game.pack" --quiet
    printf '#!/bin/bash\nexec qemu-aarch64 -L /usr/aarch64-linux-gnu %q --assets %q "$@"\n' \
      "$root/build-arm64/bin/$game" "$emulated/$game.pack" >"$emulated/$game"
    chmod +x "$emulated/$game"
  done
  check_pinned_runs "$emulated"
}

suite_libcxx() {
  need "${library_packages[@]}" clang libc++-dev libc++abi-dev
  configure build-libcxx Dev -DREEL_BUILD_TESTS=OFF -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-stdlib=libc++
  compile build-libcxx "${pinned_games[@]}"
  check_pinned_runs "$root/build-libcxx/bin"
}

suite_standard() {
  need "${test_packages[@]}"
  local name programs=(test_core test_overlaps test_portable test_render)
  configure build-standard Dev -DCMAKE_CXX_FLAGS=-DREEL_STANDARD_CXX
  compile build-standard "${programs[@]}"
  for name in "${programs[@]}"; do "$root/build-standard/bin/$name" --gtest_brief=1; done
}

suite_browsers() {
  build_web
  need firefox-esr webkit2gtk-driver xvfb xdotool libgl1-mesa-dri libegl1 libgles2
  need_node_modules
  node --test "$root"/tests/browser/others/*.test.js
}
