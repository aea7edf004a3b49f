// An executable is nearly always named after its bundle. Where it is not, it is the one image
// in the place for it, so Info.plist and its two formats need no parser.
#include "read/bundle.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "read/elf_file.h"
#include "read/macho.h"
#include "support/attempt.h"

static bool is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_image(const char *path)
{
    FILE *file = is_regular(path) ? fopen(path, "rbe") : NULL;
    if (!file)
        return false;
    uint8_t magic[4];
    size_t size = fread(magic, 1, sizeof magic, file);
    (void)fclose(file);
    bytes_t start = {.data = magic, .size = size};
    return macho_recognizes(start) || elf_file_recognizes(start);
}

// Appends the paths of what `folder` holds, if it exists, in order of name.
static void list_folder(strings_t *paths, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return;
    arena_defer(free, entries);
    for (int i = 0; i < count; i++) {
        arena_defer(free, entries[i]);
        if (entries[i]->d_name[0] != '.')
            APPEND(*paths, arena_format("%s/%s", folder, entries[i]->d_name));
    }
}

// "Mail" for "/Applications/Mail.app", and for "." within it.
static const char *bundle_name(const char *folder)
{
    char *path = realpath(folder, NULL);
    if (!path)
        refuse("%s", strerror(errno));
    arena_defer(free, path);
    char *name = basename(path), *extension = strrchr(name, '.');
    if (!extension || extension == name)
        refuse("a folder, but not a bundle such as a .app or a .framework");
    *extension = '\0';
    return name;
}

const char *bundle_find_executable(const char *folder)
{
    const char *name = bundle_name(folder);
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    folder = arena_copy_text(folder, length);

    // Archives often lose the symbolic links that lead to a framework's current version.
    strings_t places = {0};
    APPEND(places, arena_format("%s/Contents/MacOS", folder));
    APPEND(places, folder);
    APPEND(places, arena_format("%s/Versions/Current", folder));
    list_folder(&places, arena_format("%s/Versions", folder));

    FOR_EACH(place, places) {
        const char *path = arena_format("%s/%s", *place, name);
        if (is_image(path))
            return path;
    }
    FOR_EACH(place, places) {
        strings_t paths = {0}, found = {0};
        list_folder(&paths, *place);
        FOR_EACH(path, paths) {
            if (is_image(*path))
                APPEND(found, *path);
        }
        if (found.count > 1)
            refuse("a bundle with several executables; name one: %s", arena_join(&found, ", "));
        if (found.count == 1)
            return found.items[0];
    }
    refuse("a bundle with no executable in it");
}
