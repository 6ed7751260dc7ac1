#!/bin/sh
# Draws the chart of sizes; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" chart "$@"
