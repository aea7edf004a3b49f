#include "archives.h"

#include <search.h>
#include <sys/stat.h>
#include <unistd.h>

#include "compiler.h"
#include "inputs.h"
#include "objects.h"

// One for each file, under whatever names it goes.
typedef struct {
    dev_t device;
    ino_t inode;
    bool is_forced, is_whole_already, is_loaded;
    const char *stand_in;
} archive_t;

typedef struct {
    const char *archive_name;
    graft_words_t wanted, others;
    bool needs_stand_in;
    size_t member_count;
} unpacking_t;

static int compare_archives(const void *left, const void *right)
{
    const archive_t *a = left, *b = right;
    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

// NULL for a file that is no archive.
static archive_t *find_archive(void **tree, const char *path)
{
    struct stat status;
    if (!path || objects_format_of_file(path) != FORMAT_ARCHIVE || stat(path, &status) != 0)
        return NULL;
    archive_t *archive = driver_allocate(sizeof *archive);
    *archive = (archive_t){.device = status.st_dev, .inode = status.st_ino};
    archive_t **found = tsearch(archive, tree, compare_archives);
    return found ? *found : archive;
}

static void keep_archive(void *archive) { (void)archive; }

// The archive behind each argument, or NULL.
static archive_t **find_archives(const request_t *request, const input_t *inputs)
{
    archive_t **archives = driver_allocate(request->arguments.count * sizeof *archives);
    void *tree = NULL;
    for (size_t i = 0; i < request->arguments.count; i++)
        if ((archives[i] = find_archive(&tree, inputs[i].path)))
            archives[i]->is_whole_already |= inputs[i].is_whole;
    FOR_EACH(path, request->forced_archives) {
        archive_t *archive = find_archive(&tree, *path);
        if (archive)
            archive->is_forced = true;
    }
    tdestroy(tree, keep_archive);
    return archives;
}

// In bitcode, the names of the sections are plain text.
static bool has_section(bytes_t object, const char *name)
{
    if (objects_format(object) == FORMAT_BITCODE)
        return memmem(object.start, object.size, name, strlen(name));
    return objects_find_section(object, name).start;
}

static void unpack_member(const object_t *member, void *context)
{
    unpacking_t *unpacking = context;
    bool is_wanted =
        has_section(member->bytes, "objc_classlist") || has_section(member->bytes, "objc_catlist");
    // bfd links an archive's first member unasked if that is bitcode, and here it would be for the
    // second time. So such an archive gives way to one of its other members alone.
    if (unpacking->member_count++ == 0)
        unpacking->needs_stand_in = is_wanted && objects_format(member->bytes) == FORMAT_BITCODE;
    if (!is_wanted && !unpacking->needs_stand_in)
        return;
    const char *name = driver_format("%s-%s", unpacking->archive_name, last_part(member->name));
    const char *path =
        member->path ?: driver_write_scratch(name, member->bytes.start, member->bytes.size);
    ADD_WORDS(is_wanted ? &unpacking->wanted : &unpacking->others, path);
}

static void add_objc_members(arguments_t *arguments, archive_t *archive, const char *path)
{
    unpacking_t unpacking = {.archive_name = last_part(path)};
    objects_visit(path, unpack_member, &unpacking);
    FOR_EACH(member, unpacking.wanted)
        arguments_add(arguments, ARGUMENT_LINKER_FILE, *member);
    if (!unpacking.needs_stand_in)
        return;
    archive->stand_in = driver_scratch_path(unpacking.archive_name);
    graft_words_t command = {0};
    ADD_WORDS(&command, "ar", "rcsT", archive->stand_in);
    words_add_all(&command, unpacking.others.items);
    const char *complaint = compiler_output(command.items, STDERR_FILENO);
    if (access(archive->stand_in, F_OK) != 0)
        driver_refuse("cannot unpack %s for -ObjC: %s", path, complaint);
}

void archives_load_members(request_t *request)
{
    if (!request->loads_objc_members && !request->loads_all_members &&
        !request->forced_archives.count)
        return;
    const input_t *inputs = inputs_find(request, true);
    archive_t **archives = find_archives(request, inputs);
    arguments_t loaded = {0};
    for (size_t i = 0; i < request->arguments.count; i++) {
        archive_t *archive = archives[i];
        if (archive && !archive->is_loaded && !archive->is_whole_already) {
            archive->is_loaded = true;
            if (archive->is_forced || request->loads_all_members) {
                arguments_add_for_linker(
                    &loaded, WORDS("--whole-archive", inputs[i].path, "--no-whole-archive"));
                continue;
            }
            if (request->loads_objc_members)
                add_objc_members(&loaded, archive, inputs[i].path);
        }
        if (archive && archive->stand_in)
            arguments_add(&loaded, ARGUMENT_LINKER_FILE, archive->stand_in);
        else
            APPEND(loaded, request->arguments.items[i]);
    }
    request->arguments = loaded;
}
