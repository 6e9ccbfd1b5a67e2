# The Debian and npm packages that the commands need, and how they are installed.
# Both Debian 12 and 13 have each of them, or one of the two in A|B.

library_packages=(g++ cmake ninja-build pkg-config libsdl2-dev libhwy-dev libstb-dev libpugixml-dev
  nlohmann-json3-dev zlib1g-dev libzstd-dev libcli11-dev libimgui-dev libenet-dev libgif-dev libharfbuzz-dev)
serve_packages=('libboost1.81-dev|libboost-dev')
build_packages=("${library_packages[@]}" "${serve_packages[@]}" libgtest-dev libpixman-1-dev libsfml-dev
  libbox2d-dev)
test_packages=("${build_packages[@]}" make libgl1-mesa-dri libegl-mesa0 libgl1 libegl1 libgles2 glslang-tools xvfb xauth
  x11-xkb-utils xdotool x11-utils python3-pil python3-numpy python3-jsonschema tiled fonts-dejavu-core fonts-droid-fallback
  vorbis-tools python3-fonttools git fonts-noto-core libharfbuzz-bin unicode-data ffmpeg)
clang_packages=(clang libclang-rt-dev lld)

is_installed() { [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | sort -u) == installed ]]; }

need() {
  if ! command -v apt-get >/dev/null; then
    echo "dev: there is no apt here. This needs your system's equivalents of: $*" >&2
    return
  fi
  local package index missing=() as_root=()
  for package in "$@"; do
    is_installed "${package%|*}" || is_installed "${package#*|}" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  for index in "${!missing[@]}"; do
    package=${missing[index]}
    [[ $package == *'|'* ]] || continue
    if [[ $(apt-cache madison "${package%|*}") ]]; then missing[index]=${package%|*}; else missing[index]=${package#*|}; fi
  done
  echo "dev: installing ${missing[*]}"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Some builds of Node bring their own npm, with which Debian's conflicts.
need_node_modules() {
  command -v npm >/dev/null || need npm ca-certificates
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return
  echo "dev: installing the packages of package.json"
  npm ci --prefix "$root" --no-audit --no-fund
}

need_emscripten() { command -v em++ >/dev/null || need emscripten; }
