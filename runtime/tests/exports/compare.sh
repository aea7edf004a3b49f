#!/bin/bash
# A library exports the symbols that its lists name: nothing is missing, and nothing is internal.
#
#   compare.sh READELF PROCESSOR LIBRARY FOLDER
#
# Each FOLDER/*.txt has one symbol a line. A second word limits the symbol to that processor.
set -euo pipefail

readelf=$1 processor=$2 library=$3 folder=$4

listed=$(awk -v processor="$processor" '/^[^#]/ && (NF == 1 || $2 == processor) { print $1 }' \
    "$folder"/*.txt | sort)
# Linkers, start files and sanitizers add a few names of their own.
exported=$("$readelf" --wide --dyn-syms "$library" |
    awk '/^ *[0-9]+:/ && !/ (UND|LOCAL|HIDDEN) / { print $NF }' |
    grep -Ev '^(_init|_fini|_edata|_end|__bss_start|__odr_asan.*|__(start|stop)_asan.*)$' | sort)

diff --unchanged-line-format= --old-line-format='not exported: %L' \
    --new-line-format="not listed in ${folder##*/}/: %L" <(echo "$listed") <(echo "$exported")
