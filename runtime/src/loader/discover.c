#include "loader/discover.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"

// Any ELF object in the process, whether or not it has a record.
typedef struct {
    image_t image;
    const ElfW(Dyn) * dynamic;
    const char *strings;
    const char *soname;
    const ElfW(Dyn) * next_needed; // NULL until the ordering reaches this object
} object_t;

static const image_record_t *find_record(const char *notes, size_t size, size_t alignment)
{
    for (size_t offset = 0; offset + sizeof(ElfW(Nhdr)) <= size;) {
        const ElfW(Nhdr) *note = (const void *)(notes + offset);
        const char *name = (const char *)(note + 1);
        offset = align_up(offset + sizeof *note + note->n_namesz, alignment);
        if (note->n_type == IMAGE_NOTE_TYPE && note->n_namesz == sizeof IMAGE_NOTE_NAME &&
            offset + sizeof(int32_t) <= size && memcmp(name, IMAGE_NOTE_NAME, note->n_namesz) == 0)
            return (const void *)(notes + offset + *(const int32_t *)(notes + offset));
        offset = align_up(offset + note->n_descsz, alignment);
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
        image->record = find_record(start, segment->p_memsz, segment->p_align == 8 ? 8 : 4);
    }
}

static int add_object(struct dl_phdr_info *info, size_t size, void *objects)
{
    (void)size;
    static const ElfW(Dyn) no_entries = {DT_NULL, {0}};
    object_t *object = memory_allocate(sizeof *object);
    *object = (object_t){.image = {.path = ((vector_t *)objects)->count ? info->dlpi_name : "",
                                   .bias = info->dlpi_addr,
                                   .segments = info->dlpi_phdr,
                                   .segment_count = info->dlpi_phnum},
                         .dynamic = &no_entries};
    for (size_t i = 0; i < info->dlpi_phnum; i++)
        read_segment(object, &info->dlpi_phdr[i]);
    read_dynamic(object);
    vector_append(objects, object);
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

typedef struct {
    const image_record_t *record;
    bool (*is_known)(const image_record_t *);
    vector_t *found;
} request_t;

static object_t *find_own_object(const vector_t *objects, const image_record_t *record)
{
    for (uint32_t i = 0; i < objects->count; i++) {
        object_t *object = objects->items[i];
        if (image_contains(&object->image, record))
            return object;
    }
    log_fatal("the image record at %p lies in nothing that the dynamic loader has loaded",
              (const void *)record);
}

// Runs inside dl_iterate_phdr, where no other thread's dlclose can unmap what we read.
static int discover_while_mapped(struct dl_phdr_info *info, size_t size, void *context)
{
    (void)info, (void)size;
    const request_t *request = context;
    __attribute__((cleanup(vector_destroy_with_items))) vector_t objects = {0};
    dl_iterate_phdr(add_object, &objects);
    object_t *own = find_own_object(&objects, request->record);
    if (!own->image.record) // its note was stripped
        own->image.record = request->record;

    // At launch no loader's lock is held, and another thread may be halfway through a dlopen. So
    // then we take only what the executable needs.
    SCOPED_VECTOR(order);
    order_from(objects.items[0], &objects, &order);
    uint32_t launch_count = order.count;
    bool is_launch = own->next_needed != NULL;
    for (uint32_t i = 0; i < objects.count && !is_launch; i++)
        order_from(objects.items[i], &objects, &order);

    for (uint32_t i = 0; i < order.count; i++) {
        image_t *image = &((object_t *)order.items[i])->image;
        image->is_permanent = i < launch_count;
        if (image->record && image->record->self == image->record &&
            !request->is_known(image->record))
            vector_append(request->found, memory_duplicate(image, sizeof *image));
    }
    return 1;
}

void discover_images(const image_record_t *record, bool (*is_known)(const image_record_t *),
                     vector_t *found)
{
    dl_iterate_phdr(discover_while_mapped, &(request_t){record, is_known, found});
}
