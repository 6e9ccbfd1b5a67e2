# Checking the code without running it.

add_command 'lint [--quick]' 'Check the format, lint and types of all the code; --quick leaves out clang-tidy'
add_command 'tidy [PATH...]' 'Run clang-tidy on all the C++, or on the files and folders named'

# The cross compilers bring the headers for the code that only they compile.
need_lint() {
  need "${build_packages[@]}" "${clang_packages[@]}" clang-format clang-tidy git flake8 mypy python3-pil python3-numpy \
    python3-markdown-it python3-pygments python3-jinja2 shellcheck g++-mingw-w64-x86-64-posix
  need_emscripten
}

command_tidy() {
  need_lint
  configure_clang build-tidy Sanitize -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
  exec /usr/bin/python3 "$root/tools/dev/tidy.py" -j "$jobs" "$root/build-tidy" "$@"
}

command_lint() {
  if [[ $# -gt 0 && $* != --quick ]]; then
    echo "dev: lint takes only --quick, not '$*'" >&2
    exit 2
  fi
  need_lint
  cd "$root"
  git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
  git ls-files -z '*.sh' dev .ci/run | xargs -0 shellcheck
  git ls-files -z '*.py' | xargs -0 /usr/bin/python3 -m flake8
  git ls-files -z '*.py' ':!tests' | xargs -0 /usr/bin/python3 -m mypy --strict
  need_node_modules
  npx eslint .
  npx tsc
  (($# > 0)) || command_tidy .
}
