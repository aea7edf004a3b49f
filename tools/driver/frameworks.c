#include "frameworks.h"

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

#include "config.h"

static const char *with_prefix(const char *word)
{
    static const char variable[] = "${prefix}";
    const char *place = strstr(word, variable);
    if (!place)
        return word;
    return driver_format("%.*s%s%s", (int)(place - word), word, driver_current->prefix,
                         with_prefix(place + strlen(variable)));
}

// Keys that matter only to the framework's own build are passed over.
static void read_line(graft_framework_t *framework, const char *line)
{
    const struct {
        const char *key;
        graft_words_t *words;
        bool *answer;
    } keys[] = {
        {"aliases:", &framework->aliases, NULL},
        {"needs:", &framework->needs, NULL},
        {"brings:", &framework->brings, NULL},
        {"headers:", &framework->headers, NULL},
        {"libraries:", &framework->libraries, NULL},
        {"header-flags:", &framework->header_flags, NULL},
        {"compile-flags:", &framework->compile_flags, NULL},
        {"link-flags:", &framework->link_flags, NULL},
        {"static-link-flags:", &framework->static_link_flags, NULL},
        {"implicit:", NULL, &framework->is_implicit},
        {"optional:", NULL, &framework->is_optional},
    };
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        const char *rest = after(line, keys[i].key);
        if (!rest)
            continue;
        graft_words_t words = words_split(rest, " \t");
        FOR_EACH(word, words) {
            if (keys[i].words)
                APPEND(*keys[i].words, with_prefix(*word));
            else
                *keys[i].answer = is(*word, "yes");
        }
    }
}

static graft_framework_t *find_among_read(const char *name)
{
    FOR_EACH(framework, driver_current->frameworks)
        if (is((*framework)->name, name))
            return *framework;
    FOR_EACH(framework, driver_current->frameworks)
        if (words_contain((*framework)->aliases.items, name))
            return *framework;
    return NULL;
}

// The names in a folder, sorted, so that a command is the same on every file system.
static graft_words_t list_folder(const char *folder)
{
    graft_words_t names = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            APPEND(names, driver_format("%s", entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return names;
}

// Reads FOLDER/NAME`suffix` for each name that is new.
static void read_manifests(const char *folder, const char *suffix, bool are_installed)
{
    graft_words_t names = list_folder(folder);
    FOR_EACH(name, names) {
        const char *path = driver_format("%s/%s%s", folder, *name, suffix);
        const graft_framework_t *earlier = find_among_read(*name);
        if ((earlier && is(earlier->name, *name)) || (!are_installed && access(path, F_OK) != 0))
            continue;
        graft_framework_t *framework = driver_allocate(sizeof *framework);
        *framework = (graft_framework_t){.name = *name, .is_installed = are_installed};
        graft_words_t lines = words_split(words_read_file(path), "\r\n");
        FOR_EACH(line, lines)
            read_line(framework, *line);
        APPEND(driver_current->frameworks, framework);
    }
}

frameworks_t frameworks_installed(void)
{
    graft_driver_t *driver = driver_current;
    if (!driver->has_read_installed) {
        const char *folder = driver_path(driver_config.frameworks_dir);
        read_manifests(driver_format("%s/manifests", folder), "", true);
        driver->installed_count = driver->frameworks.count;
        driver->has_read_installed = true;
    }
    return (frameworks_t){.items = driver->frameworks.items, .count = driver->installed_count};
}

static frameworks_t all_frameworks(void)
{
    frameworks_installed();
    if (!driver_current->has_read_known) {
        const char *folder = driver_path(driver_config.data_dir);
        read_manifests(driver_format("%s/frameworks", folder), "/manifest", false);
        driver_current->has_read_known = true;
    }
    return driver_current->frameworks;
}

graft_framework_t *frameworks_at(size_t index)
{
    frameworks_t all = all_frameworks();
    return index < all.count ? all.items[index] : NULL;
}

graft_framework_t *frameworks_find(const char *name)
{
    frameworks_installed();
    if (!find_among_read(name))
        all_frameworks();
    return find_among_read(name);
}

graft_framework_t *frameworks_find_by_library(const char *library)
{
    frameworks_t all = all_frameworks();
    FOR_EACH(framework, all)
        if (words_contain((*framework)->libraries.items, library))
            return *framework;
    return NULL;
}

// One framework may own a header in a folder of another's, so the longest match wins.
graft_framework_t *frameworks_find_by_header(const char *header)
{
    frameworks_t all = all_frameworks();
    graft_framework_t *owner = NULL;
    size_t longest = 0;
    FOR_EACH(framework, all) {
        FOR_EACH(owned, (*framework)->headers) {
            bool matches = ends_with(*owned, "/") ? !!after(header, *owned) : is(header, *owned);
            if (matches && strlen(*owned) > longest) {
                owner = *framework;
                longest = strlen(*owned);
            }
        }
    }
    return owner;
}

static const char *list_of_names(void)
{
    graft_words_t parts = {0};
    frameworks_t all = all_frameworks();
    FOR_EACH(framework, all) {
        ADD_WORDS(&parts, parts.count ? ", " : "; Graft has ", (*framework)->name);
        FOR_EACH(alias, (*framework)->aliases)
            ADD_WORDS(&parts, ", ", *alias);
    }
    return words_join(parts.items);
}

// The option by which graft-install-foundation adds an optional framework, or "".
static const char *install_option(const graft_framework_t *framework)
{
    char *option = driver_format("--%s ", framework->name);
    for (char *letter = option; *letter; letter++)
        *letter += *letter >= 'A' && *letter <= 'Z' ? 'a' - 'A' : 0;
    return framework->is_optional ? option : "";
}

graft_framework_t *frameworks_demand(const char *name)
{
    graft_framework_t *framework = frameworks_find(name);
    if (!framework)
        driver_refuse("there is no framework '%s' here or in a folder of -F%s", name,
                      list_of_names());
    if (!framework->is_installed)
        driver_refuse("%s is not installed; run: %s/graft-install-foundation %s%s", framework->name,
                      driver_path(driver_config.bin_dir), install_option(framework),
                      driver_current->prefix);
    return framework;
}

bool frameworks_contain(const frameworks_t *list, const graft_framework_t *framework)
{
    FOR_EACH(each, *list)
        if (*each == framework)
            return true;
    return false;
}

static void add_with_needs(frameworks_t *list, graft_framework_t *framework, size_t depth)
{
    if (depth > driver_current->frameworks.count)
        driver_refuse("the manifest of %s needs itself", framework->name);
    if (frameworks_contain(list, framework))
        return;
    FOR_EACH(need, framework->needs)
        add_with_needs(list, frameworks_demand(*need), depth + 1);
    APPEND(*list, framework);
}

void frameworks_add(frameworks_t *list, graft_framework_t *framework)
{
    size_t next = list->count;
    add_with_needs(list, framework, 0);
    for (; next < list->count; next++) {
        const graft_framework_t *added = list->items[next];
        FOR_EACH(name, added->brings) {
            graft_framework_t *brought = frameworks_find(*name);
            if (brought && brought->is_installed)
                add_with_needs(list, brought, 0);
        }
    }
}
