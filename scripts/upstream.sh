# shellcheck shell=bash disable=SC2154 # setup.sh comes first, and sets $root.
# The upstream sources of the frameworks: fetching the pinned ones, and patching them.
#
# A manifest pins each with five words: our name for it, Debian's source package, the tarball, the
# folder in it that we use, and its SHA-256. That folder alone is kept, in the user's cache.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/graft
debian_suite=trixie

# manifest FRAMEWORK KEY: prints the words of that key, one a line.
manifest() { sed -n "s/^$2://p" "$root/frameworks/$1/manifest" | tr -s ' ' '\n' | sed '/^$/d'; }

# Prints one line for each upstream of the given frameworks: the framework, and the pin's words.
pins() {
    local framework
    for framework; do
        manifest "$framework" upstream | xargs --no-run-if-empty -n 5 echo "$framework"
    done
}

# pristine_folder NAME CHECKSUM
pristine_folder() { echo "$cache/sources/$1-${2:0:16}"; }

# Gives apt source lists of its own in $1, for the system's Debian mirrors. Its own stay as they are.
prepare_apt() {
    local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    mkdir -p "$1"/{lists/partial,parts}
    # shellcheck disable=SC2016 # The placeholders are apt's.
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
        awk -v before="deb-src [signed-by=$keyring]" -v after="$debian_suite main" \
            -v release="$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" \
            '$2 == release && $3 == "main" { print before, $1, after }' | sort -u >"$1/sources.list"
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$1/sources.list" -o "Dir::Etc::SourceParts=$1/parts"
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update || true # apt leaves out a source that it cannot reach or trust.
}

# download PACKAGE TARBALL FOLDER
download() {
    say "fetching $2"
    if [[ $mirror ]]; then
        need curl:curl
        curl --fail --silent --show-error --location --output "$3/$2" \
            "${mirror%/}/pool/main/${1:0:1}/$1/$2"
    elif command -v apt-get >/dev/null && grep -qx ID=debian /etc/os-release; then
        [[ -d $3/apt ]] || prepare_apt "$3/apt"
        (cd "$3" && "${apt[@]}" source --download-only --tar-only "$1/$debian_suite") >&2
    else
        die "this system has no Debian apt; name a folder that holds $2, or a Debian mirror (--mirror)"
    fi
}

# cache_source SCRATCH NAME PACKAGE TARBALL FOLDER CHECKSUM: takes the tarball from $source_folder
# if it is there, and else from $mirror or through apt.
cache_source() {
    local scratch=$1 package=$3 file=$source_folder/$4 pristine actual
    pristine=$(pristine_folder "$2" "$6")
    [[ ! -d $pristine ]] || return 0
    if [[ ! $source_folder || ! -f $file ]]; then
        file=$scratch/$4
        if ! download "$package" "$4" "$scratch" || [[ ! -f $file ]]; then
            die "could not fetch $4, of Debian's source package $package; nothing was installed"
        fi
    fi
    actual=$(sha256sum <"$file")
    [[ ${actual%% *} == "$6" ]] ||
        die "$4 has the wrong checksum: ${actual%% *}, where $6 is pinned; nothing was installed"
    tar --extract --no-same-owner --file "$file" --directory "$scratch" "$5"
    # The folder appears whole or not at all. Another installer may have been quicker.
    mv --no-target-directory "$scratch/$5" "$pristine" 2>/dev/null || [[ -d $pristine ]]
}

# patched_copy PRISTINE COPY PATCH...
patched_copy() {
    local file output
    rm -rf "$2"
    cp -R "$1" "$2"
    for file in "${@:3}"; do
        output=$(patch --directory="$2" --strip=1 --fuzz=0 --forward --batch \
            --no-backup-if-mismatch --input="$file" 2>&1) || die "$file does not fit: $output"
    done
}

# prepare_source FOLDER FRAMEWORK NAME CHECKSUM: makes FOLDER/NAME the patched source. Only the
# files that differ are written, so only they are compiled again.
prepare_source() {
    local tree=$1/$3 patches stamp
    mapfile -t patches < <(find "$root/frameworks/$2" -path "*/patches/$3/*.patch" | LC_ALL=C sort)
    stamp=$4$(cat /dev/null "${patches[@]}" | sha256sum)
    [[ ! -f $tree.stamp || $(<"$tree.stamp") != "$stamp" ]] || return 0
    mkdir -p "$1"
    rm -f "$tree.stamp"
    patched_copy "$(pristine_folder "$3" "$4")" "$tree.new" "${patches[@]}"
    rsync --recursive --links --perms --checksum --delete "$tree.new/" "$tree"
    rm -rf "$tree.new"
    echo "$stamp" >"$tree.stamp"
}
