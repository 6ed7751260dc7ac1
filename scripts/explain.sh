#!/bin/sh
# Accounts for each byte of a tiny executable; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" explain "$@"
