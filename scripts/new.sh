#!/bin/sh
# Makes a tiny program of your own; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" new "$@"
