#!/bin/sh
# Measures the games beside the C, or your own files; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" size "$@"
