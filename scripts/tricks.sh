#!/bin/sh
# Measures what each lesson's trick saves; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" tricks "$@"
