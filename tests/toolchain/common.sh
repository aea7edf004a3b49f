# shellcheck shell=bash disable=SC2034,SC2119,SC2120 # The scripts use what looks unused here.
# What the scripts here share. Each is a list of cases, and is run as: SCRIPT BUILD-FOLDER CASE...

set -euo pipefail

here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
root=${here%/tests/toolchain}
program=$here/program
build=$(realpath "$1")
shift

# The drivers under test, and what runs their programs.
bin=$build/bin
read -ra emulator <<<"${GRAFT_EMULATOR:-}"

scratch=$build/tests/toolchain/$(IFS=_ && tr -c 'a-zA-Z0-9_\n-' _ <<<"${0##*/}_$*")
rm -rf "$scratch"
mkdir -p "$scratch"
cd "$scratch"
unset LD_LIBRARY_PATH GRAFT_CLANG

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# The command must print what the program always prints.
expect_shapes() {
    "$@" >output.txt 2>&1 || fail "$*: exit status $?" "$(<output.txt)"
    diff -u "$program/expected.txt" output.txt
}

run_shapes() { expect_shapes "${emulator[@]}" ./shapes; }

# expect_output TEXT COMMAND...: the command must succeed, and print the text somewhere.
expect_output() {
    local output
    output=$("${@:2}" 2>&1) || fail "${*:2}: exit status $?" "$output"
    [[ $output == *"$1"* ]] || fail "${*:2}: expected '$1' in:" "$output"
}

# expect_failure TEXT COMMAND...: the command must fail, and print the text somewhere.
expect_failure() {
    local output
    if output=$("${@:2}" 2>&1); then fail "${*:2}: succeeded" "$output"; fi
    [[ $output == *"$1"* ]] || fail "${*:2}: expected '$1' in:" "$output"
}

# The compiler, with the flags of the case. A case that uses no driver replaces this.
flags=()
cc() { "$bin/graft-cc" -Wall -Wextra -Werror -Qunused-arguments "${flags[@]}" "$@"; }

# compile PART [FLAG...] makes PART.o.
compile() { cc -c -fobjc-arc "$program/$1".[cm] -o "$1.o" "${@:2}"; }

compile_all() {
    local part
    for part in plain shape square extras; do compile $part -fPIC; done
    compile main "$@"
}

# Nothing refers to the library of categories, so a linker must be told to keep it.
libraries=('-Wl,--no-as-needed' ./libextras.so ./libsquare.so ./libshape.so ./libplain.so)

link_libraries() {
    cc -shared plain.o -o libplain.so "$@"
    cc -shared shape.o ./libplain.so -o libshape.so "$@"
    cc -shared square.o ./libshape.so ./libplain.so -o libsquare.so "$@"
    cc -shared extras.o ./libshape.so ./libplain.so -o libextras.so "$@"
}

archiver='ar'
make_archives() {
    local part
    for part in plain shape square extras; do $archiver -rcs "lib$part.a" "$part.o"; done
}

# shared_program [FLAG...]: five images. The flags are for the executable alone.
shared_program() {
    compile_all "$@"
    link_libraries
    cc main.o "${libraries[@]}" -o shapes "$@"
    run_shapes
}

# archive_program [FLAG...]: one image, from static archives.
archive_program() {
    compile_all "$@"
    make_archives
    cc main.o -ObjC -L. -lextras -lsquare -lshape -lplain -o shapes "$@"
    run_shapes
}

# Makes category.o, libcategory.a, and use.o, a program that needs the category but no symbol of it.
make_category() {
    echo '#import <objc/NSObject.h>
        @interface NSObject (Answer)
        + (int)answer;
        @end' >answer.h
    echo '@implementation NSObject (Answer)
        + (int)answer { return 42; }
        @end' >category.m
    echo 'int main(void) { return [NSObject answer] != 42; }' >use.m
    cc -include answer.h -c category.m use.m
    ar rcs libcategory.a category.o
}

# The runtime would warn of a category that is there twice.
expect_category() {
    local output
    if ! output=$(./program 2>&1) || [[ $output ]]; then fail "${line[*]:-program}: $output"; fi
}

# Installs the build, moves the result, and makes its drivers the ones under test.
install_and_move() {
    cmake --install "${1:-$build}" --prefix "$scratch/first" >install.log
    prefix=$scratch/${2:-moved}
    mv "$scratch/first" "$prefix"
    bin=$prefix/bin
}

run_case() { "case_${1//-/_}" "${@:2}"; }
