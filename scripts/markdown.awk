# Turns tab-separated rows, the first a heading, into a Markdown table that also
# lines up in a terminal. Whole numbers get commas, and figures go to the right.
BEGIN { FS = "\t" }

function width(text) {
  gsub(/[\200-\277]/, "", text)
  return length(text)
}

function grouped(number) {
  return length(number) < 4 ? number : \
    grouped(substr(number, 1, length(number) - 3)) "," substr(number, length(number) - 2)
}

function repeated(text, count) { return count > 0 ? text repeated(text, count - 1) : "" }

{
  if (NF > columns) columns = NF
  for (column = 1; column <= NF; column++) {
    text = $column ~ /^[0-9]+$/ ? grouped($column) : $column
    gsub(/\|/, "\\|", text)
    cell[NR, column] = text
    if (width(text) > widest[column]) widest[column] = width(text)
    if (NR > 1 && (column == 1 || text ~ /[a-z]/)) wordy[column] = 1
  }
}

END {
  for (row = 1; row <= NR; row++) {
    line = rule = "|"
    for (column = 1; column <= columns; column++) {
      text = cell[row, column]
      blanks = repeated(" ", widest[column] - width(text))
      line = line " " (wordy[column] ? text blanks : blanks text) " |"
      rule = rule repeated("-", widest[column] + 1) (wordy[column] ? "-|" : ":|")
    }
    print line
    if (row == 1) print rule
  }
}
