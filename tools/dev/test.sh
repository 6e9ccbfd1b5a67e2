# The test command, and the suites that run on the desktop.

add_command 'test [SUITE...]' 'Run the release suite, or the suites named'
add_command 'build-checked' 'Build the programs of the sanitize, fuzz and threads suites'
add_suite release 'Every test, optimised'
add_suite sanitize 'The tests again from clang, under ASan and UBSan'
add_suite fuzz 'Each fuzzer, briefly, from its seeds'
add_suite threads 'Simulations on many threads, under ThreadSanitizer'
add_suite unoptimised "The library by FetchContent, file by file at -O0, and the games' pinned runs on it"
add_suite install 'An installed Reel, from reel new to a shipped game'
add_suite compatibility "The games, examples and replays of 0.1, against an install"
add_suite cross 'The pixel kernels and the physics, for NEON and wasm'

run_tests() { ctest --test-dir "$root/$1" -j "$jobs" --output-on-failure --no-tests=error "${@:2}"; }

# configure_clang FOLDER TYPE [CMAKE FLAGS]
configure_clang() {
  need "${build_packages[@]}" "${clang_packages[@]}"
  # Merging strings and hashing the result would take a quarter of each link.
  configure "$@" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_EXE_LINKER_FLAGS='-fuse-ld=lld -Wl,-O0,--build-id=none'
}

# build_sanitized [TARGET...]
build_sanitized() {
  configure_clang build-san Sanitize
  compile build-san "$@"
}

build_threads() {
  configure_clang build-tsan Threads
  compile build-tsan test_threads
}

command_build-checked() {
  build_sanitized
  build_threads
}

suite_release() {
  need "${test_packages[@]}"
  build
  run_tests build
}

suite_sanitize() {
  need "${test_packages[@]}"
  build_sanitized
  # Clang 14's leak check now and then crashes on the thread-local storage of a loaded driver.
  ASAN_OPTIONS=intercept_tls_get_addr=0 run_tests build-san --label-exclude once
}

suite_fuzz() {
  build_sanitized fuzzers
  basename -s .cpp "$root"/fuzz/*.cpp | xargs -n 1 -P "$jobs" "$root/fuzz/run.sh" "$root/build-san"
}

suite_threads() {
  need fonts-dejavu-core
  build_threads
  "$root/build-tsan/bin/test_threads"
}

suite_unoptimised() {
  need "${library_packages[@]}" git
  "$root/tests/install/fetched.sh"
}

suite_install() {
  need make
  build_only reel_cli
  "$root/tests/install/installed.sh" "$root/build"
}

suite_compatibility() {
  need git
  build_only reel_cli
  "$root/tests/install/released.sh" "$root/build" 0.1 57de8ebf2e0dfdb04839160bc3bae16412314ecf
}

suite_cross() {
  need g++-aarch64-linux-gnu qemu-user
  need_emscripten
  build same_pixels
  printf '%s\0' "$root"/tests/render/{neon,wasm}.sh | xargs -0 -P "$jobs" -I SCRIPT bash SCRIPT "$root/build/bin/same_pixels"
  printf '%s\n' arm64 wasm | xargs -n 1 -P "$jobs" "$root/tests/physics/portable/same_steps.sh"
}

command_test() {
  local suite start
  (($# > 0)) || set -- release
  if [[ $1 == --list ]]; then
    printf '%-14s %s\n' "${suites[@]}"
    return
  fi
  for suite; do
    if [[ $(type -t "suite_$suite") != function ]]; then
      echo "dev: there is no suite '$suite'; ./dev test --list names them" >&2
      exit 2
    fi
  done
  if [[ -z ${REEL_CORPUS:-} && -d $root/../shared/corpus ]]; then
    export REEL_CORPUS=$root/../shared/corpus
  fi
  for suite; do
    start=$SECONDS
    "suite_$suite"
    echo "dev: the $suite suite passed in $((SECONDS - start)) s"
  done
}
