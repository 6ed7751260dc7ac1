#!/bin/sh
# Checks the recorded figures and the pages, or records new ones; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" check "$@"
