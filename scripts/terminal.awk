# Draws a program's ASCII output as an SVG terminal. Of escape sequences it knows
# the 256 background colours, with black text, and drops the rest.
BEGIN { CELL = 8; LINE = 17; MARGIN = 12 }

function level(step) { return step ? 55 + 40 * step : 0 }

function colour(n,  grey) {
  grey = 8 + 10 * (n - 232)
  if (n >= 232) return sprintf("#%02x%02x%02x", grey, grey, grey)
  n -= 16
  return sprintf("#%02x%02x%02x", level(int(n / 36)), level(int(n / 6) % 6), level(n % 6))
}

# Each word is placed on the grid, so that columns line up in any font.
function draw(text,  top, word) {
  top = MARGIN + (NR - 1) * LINE
  if (background && text != "")
    body = body sprintf("<path d=\"M%d %dh%dv%dh-%dz\" fill=\"%s\"/>\n", MARGIN + column * CELL, top,
      length(text) * CELL, LINE, length(text) * CELL, background)
  while (match(text, /[^ ]+/)) {
    word = substr(text, RSTART, RLENGTH)
    column += RSTART - 1 + RLENGTH
    if (column > columns) columns = column
    text = substr(text, RSTART + RLENGTH)
    body = body sprintf("<text x=\"%d\" y=\"%d\"%s>", MARGIN + (column - RLENGTH) * CELL, top + 13,
      background ? " fill=\"#000\"" : "")
    gsub(/&/, "\\&amp;", word); gsub(/</, "\\&lt;", word)
    body = body word "</text>\n"
  }
  column += length(text)
}

{
  sub(/\r$/, "")
  column = 0
  while (match($0, /\033\[[0-9;]*[A-Za-z]/)) {
    before = substr($0, 1, RSTART - 1)
    sequence = substr($0, RSTART, RLENGTH)
    $0 = substr($0, RSTART + RLENGTH)
    draw(before)
    if (sequence ~ /m$/) background = sub(/.*48;5;/, "", sequence) ? colour(sequence + 0) : ""
  }
  draw($0)
}

END {
  width = 2 * MARGIN + columns * CELL; height = 2 * MARGIN + NR * LINE
  printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\"", width, height, width
  print " font-family=\"monospace\" font-size=\"13\" fill=\"#ddd\" shape-rendering=\"crispEdges\">"
  printf "<rect width=\"%d\" height=\"%d\" fill=\"#24292f\"/>\n%s</svg>\n", width, height, body
}
