#include "loader/discover.h"

#include <stdlib.h>
#include <string.h>

#include "base/lock.h"
#include "base/memory.h"

// Any ELF object in the process, whether or not it has a record.
typedef struct {
    image_t image;
    const ElfW(Dyn) * dynamic;
    const char *strings;
    const char *soname;
    const ElfW(Dyn) * next_needed; // NULL until the ordering reaches this object
} object_t;

// No walk from note to note: mold puts notes aligned to 4 and to 8 in one segment.
static const image_record_t *find_record(const char *notes, size_t size)
{
    static const struct {
        ElfW(Nhdr) header;
        char name[(sizeof IMAGE_NOTE_NAME + 3) / 4 * 4];
    } start = {{sizeof IMAGE_NOTE_NAME, sizeof(int32_t), IMAGE_NOTE_TYPE}, IMAGE_NOTE_NAME};
    for (size_t offset = 0; offset + sizeof start + sizeof(int32_t) <= size; offset += 4) {
        const char *description = notes + offset + sizeof start;
        if (memcmp(notes + offset, &start, sizeof start.header + sizeof IMAGE_NOTE_NAME) == 0)
            return (const void *)(description + *(const int32_t *)description);
    }
    return NULL;
}

static void read_dynamic(object_t *object)
{
    const ElfW(Dyn) *soname = NULL;
    for (const ElfW(Dyn) *entry = object->dynamic; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_SONAME)
            soname = entry;
        if (entry->d_tag == DT_STRTAB) { // glibc has relocated it, and musl has not
            uintptr_t address = entry->d_un.d_ptr;
            object->strings =
                (char *)address + (address < object->image.bias ? object->image.bias : 0);
        }
    }
    if (soname && object->strings)
        object->soname = object->strings + soname->d_un.d_val;
}

static void read_segment(object_t *object, const ElfW(Phdr) * segment)
{
    image_t *image = &object->image;
    const char *start = (const char *)(image->bias + segment->p_vaddr);
    if (segment->p_type == PT_LOAD) {
        image->header = image->header ? image->header : start - segment->p_offset;
        image->end = (uintptr_t)start + segment->p_memsz;
    } else if (segment->p_type == PT_DYNAMIC) {
        object->dynamic = (const void *)start;
    } else if (segment->p_type == PT_NOTE && !image->record) {
        image->record = find_record(start, segment->p_memsz);
    }
}

typedef struct {
    size_t skipped; // how many objects to pass over, from the start of the loader's list
    size_t position;
    vector_t objects;
} scan_t;

static NOINLINE void add_object(const struct dl_phdr_info *info, scan_t *scan)
{
    static const ElfW(Dyn) no_entries = {DT_NULL, {0}};
    object_t *object = memory_allocate(sizeof *object);
    *object = (object_t){.image = {.path = scan->position ? info->dlpi_name : "",
                                   .bias = info->dlpi_addr,
                                   .segments = info->dlpi_phdr,
                                   .segment_count = info->dlpi_phnum},
                         .dynamic = &no_entries};
    for (size_t i = 0; i < info->dlpi_phnum; i++)
        read_segment(object, &info->dlpi_phdr[i]);
    read_dynamic(object);
    vector_append(&scan->objects, object);
}

static int scan_object(struct dl_phdr_info *info, size_t size, void *context)
{
    (void)size;
    scan_t *scan = context;
    if (scan->position >= scan->skipped)
        add_object(info, scan);
    scan->position++;
    return 0;
}

static object_t *find_needed(const vector_t *objects, const char *name)
{
    for (uint32_t i = 0; i < objects->count; i++) {
        object_t *object = objects->items[i];
        const char *path = object->image.path;
        const char *slash = strrchr(path, '/');
        if ((object->soname && strcmp(object->soname, name) == 0) || strcmp(path, name) == 0 ||
            (slash && strcmp(slash + 1, name) == 0))
            return object;
    }
    return NULL;
}

// Appends `top` after those of its dependencies that are not in the order yet.
static void order_from(object_t *top, const vector_t *objects, vector_t *order)
{
    SCOPED_VECTOR(path);
    for (object_t *reached = top;;) {
        if (reached && !reached->next_needed) {
            reached->next_needed = reached->dynamic;
            vector_append(&path, reached);
        }
        if (!path.count)
            return;
        object_t *object = path.items[path.count - 1];
        const ElfW(Dyn) *entry = object->next_needed++;
        reached = entry->d_tag == DT_NEEDED
                      ? find_needed(objects, object->strings + entry->d_un.d_val)
                      : NULL;
        if (entry->d_tag == DT_NULL)
            vector_append(order, path.items[--path.count]);
    }
}

// NULL if the record is in none of them.
static object_t *find_own_object(const vector_t *objects, const image_record_t *record)
{
    for (uint32_t i = 0; i < objects->count; i++) {
        object_t *object = objects->items[i];
        if (image_contains(&object->image, record))
            return object;
    }
    return NULL;
}

static bool is_relocated(const image_t *image) { return image->record->self == image->record; }

static void collect(const scan_t *scan, const object_t *own, vector_t *found)
{
    // At launch no loader's lock is held, and another thread may be halfway through a dlopen. So
    // then we take only what the executable needs.
    const vector_t *objects = &scan->objects;
    SCOPED_VECTOR(order);
    if (!scan->skipped)
        order_from(objects->items[0], objects, &order);
    uint32_t launch_count = order.count;
    bool is_launch = own->next_needed != NULL;
    for (uint32_t i = 0; i < objects->count && !is_launch; i++)
        order_from(objects->items[i], objects, &order);

    for (uint32_t i = 0; i < order.count; i++) {
        image_t *image = &((object_t *)order.items[i])->image;
        image->is_permanent = i < launch_count;
        if (image->record && is_relocated(image))
            vector_append(found, memory_duplicate(image, sizeof *image));
    }
}

// How many objects, from the start of the list, have no record or have been collected.
static size_t count_settled(const scan_t *scan)
{
    uint32_t count = 0;
    for (; count < scan->objects.count; count++) {
        const object_t *object = scan->objects.items[count];
        if (object->image.record && !(object->next_needed && is_relocated(&object->image)))
            break;
    }
    return scan->skipped + count;
}

// The loader appends to its list. So an object that was not among the first `settled` is not among
// them now, less one for each that has been removed since. Both are guarded by scan_lock.
static size_t settled;
static unsigned long long removals;

// False if the record is not in the objects after the skipped ones.
static bool discover_after(size_t skipped, const image_record_t *record, vector_t *found)
{
    scan_t scan = {.skipped = skipped};
    dl_iterate_phdr(scan_object, &scan);
    object_t *own = find_own_object(&scan.objects, record);
    if (own) {
        if (!own->image.record) // its note was stripped
            own->image.record = record;
        collect(&scan, own, found);
        settled = count_settled(&scan);
    }
    vector_destroy_with_items(&scan.objects);
    return own != NULL;
}

typedef struct {
    const image_record_t *record;
    bool must_find;
    vector_t *found;
} request_t;

// Runs inside dl_iterate_phdr, where no other thread's dlclose can unmap what we read.
static int discover_while_mapped(struct dl_phdr_info *info, size_t size, void *context)
{
    (void)size;
    const request_t *request = context;
    settled = info->dlpi_subs - removals < settled ? settled - (info->dlpi_subs - removals) : 0;
    removals = info->dlpi_subs;
    if (!discover_after(settled, request->record, request->found) && request->must_find &&
        !discover_after(0, request->record, request->found))
        log_fatal("the image record at %p lies in nothing that the dynamic loader has loaded",
                  (const void *)request->record);
    return 1;
}

void discover_images(const image_record_t *record, bool must_find, vector_t *found)
{
    MUTEX_SCOPE(&scan_lock);
    dl_iterate_phdr(discover_while_mapped, &(request_t){record, must_find, found});
}
