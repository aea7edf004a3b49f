#!/bin/bash
# None of our names breaks a header of the C library or the kernel, in either order of inclusion, and
# each of our headers compiles alone, in every language.
#
#   headers.sh BUILD-DIR
set -euo pipefail

cc=$1/bin/graft-cc
cd "$(dirname "$0")/.."
mapfile -t ours < <(cd include && find . -name '*.h' ! -path './asm/*' ! -path './linux/*' -printf '%P\n')

compiles() { "$cc" -fsyntax-only -Wall -Wextra -Werror "$@" -; }
include() { printf '#include <%s>\n' "$@"; }

# Those of the system that use a word which we define as a macro, or which we wrap.
words=$(sed -En 's/^# *define (__[a-z0-9_]+).*/\1/p' include/sys/cdefs.h | paste -sd '|')
theirs=(arpa/inet.h netinet/ip_icmp.h signal.h sys/mman.h sys/param.h sys/socket.h syslog.h unistd.h)
for folder in /usr/include "/usr/include/$HOSTTYPE-linux-gnu"; do
    mapfile -t -O ${#theirs[@]} theirs < <(
        cd "$folder" && grep -slwE "$words" -- *.h linux/*.h asm/*.h sys/*.h net*/*.h)
done

for header in "${theirs[@]}"; do
    # Some of the kernel's cannot stand beside the C library's at all.
    { include sys/stat.h pthread.h "$header" | clang -fsyntax-only -xc - 2>/dev/null; } || continue
    include "${ours[@]}" "$header" | compiles -xc
    include stddef.h "$header" "${ours[@]}" | compiles -xc
done
include stddef.h sys/cdefs.h asm/stat.h linux/icmp.h linux/sysctl.h | compiles -xc

for header in "${ours[@]}"; do include "$header" stddef.h | compiles -xc -std=c99 -pedantic; done
for language in c c++ objective-c objective-c++; do
    include "${ours[@]}" | compiles "-x$language" -mmacosx-version-min=10.15
done
