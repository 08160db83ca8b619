#!/usr/bin/env bash
# Each unit test, with the zip's libraries and shipped files.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

failed=()
for source in tests/unit/*.c tests/unit/win32/*.c; do
    name=$(basename "$source" .c)
    wine "$GIG/bin/test_$name.exe" >"$work/$name.log" 2>&1 || {
        failed+=("$name")
        grep -v '^\[ *\(RUN\|OK\)' "$work/$name.log" >&2 || true
    }
done
[ ${#failed[@]} = 0 ] || fail "${failed[*]}"
echo "$(cat "$work"/*.log | grep -c '^\[ *OK') tests passed"
