# shellcheck shell=bash
# How one program is measured. It is sourced after common.sh. Each measure_
# function prints rows in the columns of originals.tsv, up to the compiler.
# shellcheck disable=SC2154,SC2034 # these variables are common.sh's

tight_link=(-Oz -s -no-pie -fno-pic -fno-asynchronous-unwind-tables -fno-stack-protector
  -fcf-protection=none '-Wl,--gc-sections,--build-id=none,-z,noseparate-code,-z,norelro,--hash-style=gnu')
static_link=(-Oz -s -static '-Wl,--gc-sections,--build-id=none,-z,noseparate-code,-z,norelro')

# Characters, bytes, lines and columns of the UTF-8 files. A character is any
# byte that starts one; line ends and a byte-order mark are not counted.
count_source() {
  cat -- "$@" | tr '\0' . >"$scratch/source"
  awk -v bytes="$(bytes "$scratch/source")" -v OFS='\t' '
    NR == 1 { sub(/^\357\273\277/, "") }
    { gsub(/[\r\200-\277]/, ""); characters += length; if (length > columns) columns = length }
    END { print characters + 0, bytes, NR, columns + 0 }' "$scratch/source"
}

# The size of an executable, and whether it needs libc at run time.
describe() {
  if grep -qaE 'ld-linux|ld-musl|libSystem' "$1"; then libc=yes; else libc=no; fi
  printf '%s\t%s' "$(bytes "$1")" "$libc"
}

row() {
  local IFS=$'\t'
  echo "$*"
}

# compile FILE COMMAND...: runs the command on FILE in its own folder, so that
# neither the folder's name nor a leading dash matters.
compile() {
  rm -f "$scratch/program"
  (cd -- "$(dirname -- "$1")" && "${@:2}" -o "$scratch/program" "./${1##*/}") </dev/null >"$scratch/messages" 2>&1
}

# measure GAME NAME FILE BUILD COMPILER COMMAND...: a row, which has no executable
# if the command fails.
measure() {
  local executable=$'\t' failed=0
  if compile "$3" "${@:6}"; then
    executable=$(describe "$scratch/program")
  else
    printf '%s does not compile with %s:\n' "$3" "$4" | cat - "$scratch/messages" >&2
    failed=1
  fi
  row "$1" "$2" "$4" "$(count_source "$3")" "$executable" measured "$5"
  return $failed
}

# measure_rust GAME NAME FILE TOOLCHAIN
measure_rust() {
  measure "$1" "$2" "$3" rustc "$4" rustc --crate-name sig || status=1
}

# measure_c GAME NAME FILE: a row for each C compiler that is installed.
measure_c() {
  local gcc dialect=-std=gnu89
  need gcc
  gcc="gcc $(gcc -dumpfullversion -dumpversion)"
  # Golfed C leans on the old dialect, but a newer program may need the new.
  compile "$3" gcc -w -fsyntax-only $dialect || dialect=-std=gnu11
  measure "$@" 'gcc -Os -s' "$gcc" gcc -w $dialect -Os -s || { status=1 && return; }
  # A program that only some builds accept is no failure.
  measure "$@" 'tight link' "$gcc" gcc -w $dialect "${tight_link[@]}" || true
  if command -v tcc >/dev/null; then
    measure "$@" tcc "tcc $(tcc -v | cut -d' ' -f3)" tcc -w || true
  fi
  if command -v musl-gcc >/dev/null; then
    measure "$@" 'musl, static' "musl-gcc, $gcc" musl-gcc -w $dialect "${static_link[@]}" || true
  fi
}

# measure_crate GAME NAME EXECUTABLE TOOLCHAIN FILE...
measure_crate() {
  local executable=$'\t'
  [[ -z $3 ]] || executable=$(describe "$3")
  row "$1" "$2" "${3:+cargo}" "$(count_source "${@:5}" | cut -f1,2)" '' '' "$executable" measured "$4"
}

# size_table FILE: the table for people, from the figures that size.sh --tsv prints.
size_table() {
  awk -F'\t' -v OFS='\t' '
    NR == 1 { print "program", "build", "chars", "bytes", "box", "executable", "libc", "chars/C", "exe/C"; next }
    $2 == name { print "", $3, "", "", "", $8, $9; next }
    { name = $2; print $2 ($10 == "recorded" ? " †" : ""), $3, $4, $5, $6 ? $6 " × " $7 : "", $8, $9, $12, $13 }
  ' "$1" | markdown
  echo
  awk -F'\t' '
    NR > 1 && $11 && !seen[$10, $11]++ { compilers[$10] = compilers[$10] (compilers[$10] ? "; " : "") $11 }
    $2 == "runtime" { ours = 1 }
    END {
      print "- chars leaves out line ends, box is lines × columns, and libc says whether"
      print "  the executable needs it at run time."
      if (ours) {
        print "- The ratios are to the C program above, and to its smallest executable. The 2048"
        print "  stand-in has no tight link on record, which flatters ours."
        print "- A signature builds to a large `std` executable: characters and bytes are won"
        print "  by different programs. Each tiny and full edition also needs the runtime."
        print "- Most of our saving comes from dropping libc and the usual ELF layout, which C"
        print "  could do too."
      }
      print "- Measured with " compilers["measured"] "."
      if (compilers["recorded"]) print "- † Recorded, with " compilers["recorded"] "."
    }' "$1"
}
