# Building for the browser, and testing there.

add_command 'web [--serve]' 'Build build/web/GAME.zip for every game and example, and the site around them'
add_suite browser "The games as wasm, in Chromium; the site's links and pages"
add_suite rooms 'A match of five minutes with every mishap, and one of four platforms through nginx'
add_suite ship-web 'Two new games shipped for the browser, which share one build of Reel'

# Mesa is for the pictures of the examples that have shaders.
site_packages=(python3-markdown-it python3-pygments python3-jinja2 doxygen libjs-lunr git libgl1-mesa-dri libegl-mesa0
  libegl1 libgl1 libgles2)

build_web() {
  need "${library_packages[@]}" "${serve_packages[@]}" "${site_packages[@]}" esbuild
  need_emscripten
  local source programs=()
  for source in "$root"/games/*/CMakeLists.txt; do programs+=("$(basename "${source%/*}")"); done
  for source in "$root"/examples/*.cpp; do programs+=("$(basename "$source" .cpp)"); done
  # The desktop build packs the assets, and takes the site's pictures.
  [[ -f $root/build/CMakeCache.txt ]] || configure build Release -DREEL_BUILD_TESTS=OFF
  compile build reel_cli "${programs[@]}"
  configure build-web MinSizeRel -DREEL_PROGRAM="$root/build/bin/reel" -DREEL_WEB_OUTPUT="$root/build/web" \
    -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" --no-warn-unused-cli
  compile build-web
  /usr/bin/python3 "$root/tools/site/build_site.py" "$root/build/bin" "$root/build/web" --windows "$root/build/windows"
  echo "dev: the zips and the site are in build/web"
}

command_web() {
  if [[ $# -gt 0 && $* != --serve ]]; then
    echo "dev: web takes only --serve, not '$*'" >&2
    exit 2
  fi
  build_web
  if (($# > 0)); then exec python3 -u -m http.server --bind 127.0.0.1 --directory "$root/build/web" "${REEL_PORT:-8000}"; fi
}

# prepare_browser TARGET...
prepare_browser() {
  build_web
  compile build-web "$@"
  need chromium
  need_node_modules
}

suite_browser() {
  need fonts-dejavu-core fonts-noto-core libharfbuzz-bin
  prepare_browser faulty_web probe_web late_web glyphs_web bitmap_glyphs_web
  build faulty
  /usr/bin/python3 "$root/tests/site/test_site.py"
  /usr/bin/python3 "$root/tools/site/check_links.py" "$root/build/web"
  node --test "$root"/tests/browser/*.test.js
}

suite_rooms() {
  need firefox-esr nginx-light openssl libnss3-tools
  prepare_browser bomber_web
  prepare_wine
  node --test "$root"/tests/browser/long/*.test.js
}

suite_ship-web() {
  need make
  need_emscripten
  build_only reel_cli
  "$root/tests/install/ship_web.sh" "$root/build"
}
