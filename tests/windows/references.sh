#!/usr/bin/env bash
# Every scene and node looks like its reference picture, drawn from the zip's files.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# shellcheck disable=SC2016 # it expands them when it runs
printf '#!/bin/sh\nexec wine "$GIG/bin/test_references.exe" "$@"\n' >"$work/references"
chmod +x "$work/references"
TOOLS=$work tests/support/references.sh check
