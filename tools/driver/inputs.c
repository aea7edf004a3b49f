#include "inputs.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "compiler.h"
#include "frameworks.h"
#include "objects.h"

// Its install name is @rpath/Name.framework/Name on a Mac, and Name here. So the folder becomes a
// part of each run path. The place where it lies now comes last.
static void link_shared_framework(request_t *request, const char *name, const char *path)
{
    arguments_t *arguments = &request->arguments;
    arguments_add_for_linker(arguments, WORDS("--push-state", "--no-as-needed"));
    arguments_add(arguments, ARGUMENT_LINKER_FILE, path);
    arguments_add_for_linker(arguments, WORDS("--pop-state"));
    FOR_EACH(run_path, request->run_paths)
        arguments_add_for_linker(
            arguments, WORDS("-rpath", driver_format("%s/%s.framework", *run_path, name)));
    const char *folder = driver_format("%.*s", (int)(last_part(path) - path - 1), path);
    arguments_add_for_linker(arguments, WORDS("-rpath", folder));
}

bool inputs_add_framework_folder(request_t *request, const char *name)
{
    FOR_EACH(folder, request->framework_folders) {
        char real[PATH_MAX];
        if (!realpath(driver_format("%s/%s.framework", *folder, name), real))
            continue;
        const char *path = driver_format("%s/%s", real, name);
        if (request->step == LINK_NOTHING)
            return true;
        switch (objects_format_of_file(path)) {
        case FORMAT_ARCHIVE:
            arguments_add(&request->arguments, ARGUMENT_LINKER_FILE, path);
            return true;
        case FORMAT_ELF:
            if (request->step == LINK_IMAGE)
                link_shared_framework(request, name, path);
            return true;
        case FORMAT_MACHO:
            driver_refuse("%s is built for a Mac; build it again with Graft", path);
        default:
            break;
        }
    }
    return false;
}

void inputs_resolve_frameworks(request_t *request)
{
    FOR_EACH(name, request->framework_names)
        if (!inputs_add_framework_folder(request, *name))
            frameworks_add(&request->frameworks, frameworks_demand(*name));
}

static const char *find_library(const graft_words_t *folders, const char *name, bool wants_archive)
{
    static const char *const endings[] = {".so", ".dylib", ".a", NULL};
    const char *exact = after(name, ":");
    FOR_EACH(folder, *folders) {
        for (const char *const *end = endings + (wants_archive || exact ? 2 : 0); *end; end++) {
            const char *path = exact ? driver_format("%s/%s", *folder, exact)
                                     : driver_format("%s/lib%s%s", *folder, name, *end);
            if (access(path, F_OK) == 0)
                return path;
        }
    }
    return NULL;
}

static graft_words_t system_folders(const request_t *request)
{
    const char *report = compiler_ask(WORDS("-print-search-dirs"), STDOUT_FILENO);
    static const char label[] = "libraries: =";
    const char *line = strstr(report, label);
    graft_words_t folders = words_split(line ? line + strlen(label) : "", ":\n");
    words_add_all(&folders, words_split(getenv("LIBRARY_PATH") ?: "", ":").items);
    words_add_all(&folders, request->late_library_folders.items);
    APPEND(folders, "/usr/local/lib");
    return folders;
}

// What a GNU linker's options say about the inputs after them.
typedef struct {
    bool is_whole, wants_archive;
} link_mode_t;

typedef struct {
    link_mode_t *items;
    size_t count, capacity;
} link_modes_t;

static void follow_option(link_mode_t *mode, link_modes_t *pushed, const char *option)
{
    option += after(option, "--") != NULL; // Each may have one dash or two.
    if (is(option, "-whole-archive") || is(option, "-no-whole-archive"))
        mode->is_whole = is(option, "-whole-archive");
    else if (words_contain(WORDS("-Bstatic", "-static", "-dn", "-non_shared"), option))
        mode->wants_archive = true;
    else if (words_contain(WORDS("-Bdynamic", "-dy", "-call_shared"), option))
        mode->wants_archive = false;
    else if (is(option, "-push-state"))
        APPEND(*pushed, *mode);
    else if (is(option, "-pop-state") && pushed->count)
        *mode = pushed->items[--pushed->count];
}

input_t *inputs_find(const request_t *request, bool searches_system)
{
    input_t *inputs = driver_allocate(request->arguments.count * sizeof *inputs), *input = inputs;
    graft_words_t later = searches_system ? (graft_words_t){0} : request->late_library_folders;
    link_mode_t mode = {.wants_archive = request->static_flag};
    link_modes_t pushed = {0};
    FOR_EACH(argument, request->arguments) {
        const char *text = argument->text;
        if (argument->kind == ARGUMENT_LINKER) {
            follow_option(&mode, &pushed, text);
        } else if (argument->kind == ARGUMENT_LIBRARY) {
            input->path = find_library(&request->library_folders, text, mode.wants_archive);
            if (!input->path && searches_system && !later.count)
                later = system_folders(request);
            input->path = input->path ?: find_library(&later, text, mode.wants_archive);
        } else if (argument->kind != ARGUMENT_OPTION) {
            input->path = text;
        }
        input++->is_whole = mode.is_whole;
    }
    return inputs;
}

void inputs_resolve_dylibs(request_t *request)
{
    const input_t *input = inputs_find(request, false);
    FOR_EACH(argument, request->arguments) {
        if (argument->kind == ARGUMENT_LIBRARY && input->path && ends_with(input->path, ".dylib"))
            *argument = (argument_t){.kind = ARGUMENT_LINKER_FILE, .text = input->path};
        input++;
    }
}
