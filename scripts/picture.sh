#!/bin/sh
# Draws a game as it looks on a terminal; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" picture "$@"
