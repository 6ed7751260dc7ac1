#!/usr/bin/env bash
# Usage: chart.sh [FILE]
#
# Prints an SVG chart of bytes and characters against the C. FILE holds the
# output of size.sh --tsv; by default it is the recorded sizes.tsv.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"

figures=${1:-$root/scripts/sizes.tsv}
[[ -f $figures ]] || fail "there is no file called $figures"

# The grey of the words reads on both a light and a dark page.
awk -F'\t' '
  function words(x, y, text, more) { printf "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, more, text }
  function bar(x, y, name, value, scale, colour) {
    words(x - 6, y + 11, name, " text-anchor=\"end\"")
    printf "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"14\" fill=\"%s\"/>\n", x, y, value * scale, colour
    words(x + value * scale + 6, y + 11, value < 1000 ? value : sprintf("%d,%03d", value / 1000, value % 1000))
  }
  $2 ~ /-sig\.c$|stand-in/ {
    c_characters[$1] = $4
    if (!c_bytes[$1] || $8 < c_bytes[$1]) { c_bytes[$1] = $8; c_build[$1] = $3 }
    if (c_bytes[$1] > most_bytes) most_bytes = c_bytes[$1]
    if ($4 > most_characters) most_characters = $4
  }
  $2 ~ /sig\.rs$/ { sig[$1] = $4 }
  $2 ~ /-tiny$/ { tiny[$1] = $8 }
  $2 ~ /-full$/ { full[$1] = $8; order[++count] = $1 }
  END {
    rust = "#e0692f"; pale = "#e9a27d"; c = "#5b8fc7"; bold = " font-weight=\"bold\""
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 860 250\" width=\"860\" role=\"img\"" \
      " font-family=\"sans-serif\" font-size=\"12\" fill=\"#777f89\">"
    print "<title>Executable bytes and source characters, ours and the C</title>"
    words(200, 18, "Executable, bytes", bold)
    words(640, 18, "Signature, characters", bold)
    for (i = 1; i <= count; i++) {
      game = order[i]; y = 32 + 74 * (i - 1); theirs = game == "g2048" ? "C stand-in" : "C"
      words(4, y + 11, game == "g2048" ? "2048" : toupper(substr(game, 1, 1)) substr(game, 2), bold)
      bar(200, y, "tiny", tiny[game], 300 / most_bytes, rust)
      bar(200, y + 18, "full", full[game], 300 / most_bytes, pale)
      bar(200, y + 36, theirs ", " c_build[game], c_bytes[game], 300 / most_bytes, c)
      bar(640, y + 9, "Rust", sig[game], 180 / most_characters, rust)
      bar(640, y + 27, theirs, c_characters[game], 180 / most_characters, c)
    }
    print "</svg>"
  }' "$figures"
