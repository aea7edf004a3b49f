# shellcheck shell=bash disable=SC2154 # Part of graft-cc, which sets the variables.
# What -ObjC means. A linker takes a member from an archive only to define a symbol, and a category
# has none. So each member with a class or a category is copied out and named before its archive.
# The other members stay optional, as on a Mac: one may clash with the program, or need a library
# that the link does not have.

# The names of the sections, which are also plain text in the bitcode of an LTO object.
objc_lists='objc_(class|cat)list'

# Sets `search_path` to the folders in which the linker looks for -l.
find_search_path() {
    local argument previous='' standard
    search_path=()
    for argument in "${arguments[@]}"; do
        case $previous:$argument in
        -L:*) search_path+=("$argument") ;;
        *:-L?*) search_path+=("${argument#-L}") ;;
        *:-Wl,-L*) argument=${argument#-Wl,-L} && search_path+=("${argument#,}") ;;
        esac
        previous=$argument
    done
    standard=$("$clang" "${before[@]}" -print-search-dirs 2>/dev/null | sed -n 's/^libraries: =//p')
    IFS=: read -ra standard <<<"$standard:${LIBRARY_PATH:-}:/usr/local/lib"
    search_path+=("${standard[@]}")
}

# find_library NAME ARCHIVES-ONLY: prints the file that -lNAME stands for.
find_library() {
    local folder name names=("lib$1.so" "lib$1.a")
    if $2; then names=("lib$1.a"); fi
    if [[ $1 == :* ]]; then names=("${1#:}"); fi
    for folder in "${search_path[@]}"; do
        for name in "${names[@]}"; do
            if [[ -f $folder/$name ]]; then
                printf '%s\n' "$folder/$name"
                return
            fi
        done
    done
}

# Sets `members` to a file for each member of an archive, in order. Several may have one name.
unpack_archive() {
    local archive=$1 folder name names instance
    local -A count=() seen=()
    mapfile -t names < <(ar t "$archive")
    members=()
    if [[ $(head -c 7 "$archive") == '!<thin>' ]]; then
        members=("${names[@]}")
        return
    fi
    folder=$(mktemp -d "$scratch/${archive##*/}.XXXXXX")
    ar x --output "$folder" "$archive"
    for name in "${names[@]}"; do count[$name]=$((${count[$name]:-0} + 1)); done
    for name in "${names[@]}"; do
        if ((${count[$name]} == 1)); then
            members+=("$folder/$name")
            continue
        fi
        seen[$name]=$((${seen[$name]:-0} + 1))
        instance=$folder/${seen[$name]}.instance
        mkdir -p "$instance"
        ar xN "${seen[$name]}" --output "$instance" "$archive" "$name"
        members+=("$instance/$name")
    done
}

# Appends the file's Objective-C members to `expanded`, if it is an archive that is new to this link.
add_members_of() {
    local file members member wanted
    [[ -f $1 ]] && file=$(readlink -f "$1") || return 0
    [[ -z ${unpacked[$file]:-} && $(head -c 7 "$file" | tr -d '\0') =~ ^\!\<(arch|thin)\> ]] || return 0
    unpacked[$file]=yes
    # A thin archive holds only its members' names. Any other shows at a glance what it lacks.
    grep -qaE "^!<thin>|$objc_lists" "$file" || return 0
    unpack_archive "$file"
    mapfile -t wanted < <(search_members -l)
    for member in "${wanted[@]}"; do expanded+=(-Xlinker "$member"); done

    # bfd links an archive's first member unasked if that is bitcode, and here it would be for the
    # second time. So such an archive gives way to one of its other members alone.
    if [[ ${wanted[0]:-} == "${members[0]:-none}" && $(head -c 2 "${members[0]}") == BC ]]; then
        stand_in[$file]=$(mktemp -u "$scratch/rest.XXXXXX.a")
        search_members -L | xargs -d '\n' ar rcsT "${stand_in[$file]}"
    fi
}

# Prints the members that have a class or a category (-l), or those that have none (-L).
search_members() {
    local member
    for member in "${members[@]}"; do printf '%s\0' "$member"; done |
        xargs -0 --no-run-if-empty grep -aE "$1" -e "$objc_lists" --
}

add_objc_archive_members() {
    local search_path expanded=() words word file length whole=false archives_only=false
    local -A unpacked=() stand_in=()
    [[ $linkage == dynamic ]] || archives_only=true
    find_search_path
    set -- "${arguments[@]}"
    while (($#)); do
        length=1 file=''
        case $1 in
        -o | -L | -MF | -MT | -MQ) words=() length=2 ;;
        -l) words=("-l${2:-}") length=2 ;;
        -Xlinker) words=("${2:-}") length=2 ;;
        -Wl,*) IFS=, read -ra words <<<"${1#-Wl,}" ;;
        *) words=("$1") ;;
        esac
        for word in "${words[@]}"; do
            file=''
            case $word in
            --whole-archive | -whole-archive) whole=true ;;
            --no-whole-archive | -no-whole-archive) whole=false ;;
            -Bstatic) archives_only=true ;;
            -Bdynamic) archives_only=false ;;
            -l?*) file=$(find_library "${word#-l}" $archives_only) ;;
            [!-]*) file=$word ;;
            esac
            $whole || add_members_of "$file"
        done
        if [[ $1 != -Wl,* && -f $file ]]; then file=${stand_in[$(readlink -f "$file")]:-}; else file=''; fi
        if [[ $file ]]; then expanded+=(-Xlinker "$file"); else expanded+=("${@:1:length}"); fi
        shift $length || break
    done
    arguments=("${expanded[@]}")
}
