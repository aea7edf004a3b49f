#!/bin/bash
# Each public header compiles alone, and twice over, without a warning in any language.
#
#   alone.sh DRIVER INCLUDE-FOLDER
set -eu
shopt -s nullglob

driver=$1 include=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for path in "$include"/*.h "$include"/{objc,graft}/*.h; do
    header=${path#"$include"/}
    printf '#include <%s>\n' "$header" "$header" >"$scratch/${header//\//_}.in"
done

# The driver makes them system headers, whose warnings clang would keep to itself.
flags=(-fsyntax-only -Wall -Wextra -Wdocumentation -Werror
    --no-system-header-prefix={objc/,graft/,Block})

while read -ra language; do
    "$driver" "${flags[@]}" -x "${language[@]}" "$scratch"/*.in ||
        { echo "failed as: ${language[*]}" && exit 1; }
done <<'END'
c -std=c99 -fno-blocks
c -DOBJC_OLD_DISPATCH_PROTOTYPES=1
c++
objective-c
objective-c -fobjc-arc
objective-c++
objective-c++ -fobjc-arc
END
