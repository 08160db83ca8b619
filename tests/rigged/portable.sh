#!/usr/bin/env bash
# Every file that Windows's build has compiles for it, against this machine's headers of our libraries.
# Nothing is linked: scripts/test --windows does that.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

mapfile -t flags < <(tests/support/windows_headers.sh "$work/include" "${MYXO%/*}")
flags+=(-fsyntax-only -Wall -Wextra -Werror)
mapfile -t files < <(find src -name '*.c' -not -path '*/linux/*')
check [ ${#files[@]} -gt 400 ]
x86_64-w64-mingw32-gcc-posix -std=c11 "${flags[@]}" "${files[@]}" || fail "that would not build for Windows"
check x86_64-w64-mingw32-g++-posix -std=c++17 "${flags[@]}" -Wno-multichar -DLINK_PLATFORM_WINDOWS=1 link/main.cpp
