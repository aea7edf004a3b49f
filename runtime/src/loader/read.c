#include "loader/read.h"

#include "base/lock.h"
#include "class/builtin.h"
#include "class/category.h"
#include "class/protocol.h"
#include "class/realize.h"
#include "class/registry.h"
#include "selector/selector.h"

#define ITEM_COUNT(image, section) \
    ((size_t)((image)->record->section.stop - (image)->record->section.start))

#define FOR_EACH_IMAGE(image, batch) \
    for (image_t *const *image = (void *)(batch)->items; \
         image < (image_t **)(batch)->items + (batch)->count; image++)

static const char *name_of(image_t *image)
{
    MUTEX_SCOPE(&runtime_lock);
    return image_name_locked(image);
}

static bool has_item(const void *start, const void *stop)
{
    for (const uintptr_t *word = start; word < (const uintptr_t *)stop; word++)
        if (*word)
            return true;
    return false;
}

static bool is_readable(const image_record_t *record)
{
    return record->version == IMAGE_RECORD_VERSION && IMAGE_RECORD_HAS(record, cxx);
}

bool image_record_is_empty(const image_record_t *record)
{
#define HAS_ITEM(section, type) has_item(record->section.start, record->section.stop) ||
    return is_readable(record) && !(IMAGE_SECTIONS(HAS_ITEM) false);
#undef HAS_ITEM
}

bool image_is_worth_reading(image_t *image)
{
    const image_record_t *record = image->record;
    if (!is_readable(record))
        log_fatal("%s was linked with another Graft, whose image record has version %u and not "
                  "%u: link it again, or install that Graft",
                  name_of(image), record->version, IMAGE_RECORD_VERSION);
    if (!ITEM_COUNT(image, classlist) || !ITEM_COUNT(image, nlclslist) ||
        !ITEM_COUNT(image, catlist) || !ITEM_COUNT(image, nlcatlist) ||
        !ITEM_COUNT(image, protolist))
        log_fatal("the linker dropped the lists of classes and categories from %s: link it "
                  "without -z start-stop-gc, or with graft-cc",
                  name_of(image));
    return !image_record_is_empty(record);
}

// Every object file has a record here, and they must all agree.
static bool has_class_properties(const image_record_t *record)
{
    bool any = false;
    for (const image_info_t *info = record->imageinfo.start; info < record->imageinfo.stop;
         info++) {
        if (info->flags && !(info->flags & IMAGE_HAS_CATEGORY_CLASS_PROPERTIES))
            return false;
        any |= info->flags != 0;
    }
    return any;
}

static void register_selectors(const image_t *image)
{
    selectors_reserve(ITEM_COUNT(image, selrefs));
    selectors_unique(image->record->selrefs.start, ITEM_COUNT(image, selrefs), sizeof(SEL));
}

// MARK: Classes whose weak-linked superclass is absent

// Whether any image has had one. Until then, no chain of superclasses needs a walk.
static bool some_class_is_missing;

static bool lacks_superclass(Class cls)
{
    return !cls->superclass && !class_is_realized(cls) && !(class_flags(cls) & RO_ROOT) &&
           !class_is_builtin(cls);
}

static bool is_missing(Class cls)
{
    for (class_climb_t climb = {0}; cls->superclass;)
        cls = class_climb(&climb, cls);
    return lacks_superclass(cls);
}

static void drop_missing(Class *start, const Class *stop)
{
    for (Class *cls = start; cls < stop; cls++)
        if (*cls && is_missing(*cls))
            *cls = Nil;
}

static void drop_orphans(category_t **start, category_t *const *stop)
{
    for (category_t **category = start; category < stop; category++) {
        if (*category &&
            (!(*category)->cls || (some_class_is_missing && is_missing((*category)->cls)))) {
            log_if(print_class_setup, "CLASS: ignoring category %s of an absent class",
                   (*category)->name);
            *category = NULL;
        }
    }
}

// Zeroes their items, which every reader then skips.
static void drop_what_is_missing(const image_record_t *record)
{
    if (some_class_is_missing) {
        drop_missing(record->classlist.start, record->classlist.stop);
        drop_missing(record->nlclslist.start, record->nlclslist.stop);
        drop_missing(record->classrefs.start, record->classrefs.stop);
        drop_missing(record->superrefs.start, record->superrefs.stop);
    }
    drop_orphans(record->catlist.start, record->catlist.stop);
    drop_orphans(record->catlist2.start, record->catlist2.stop);
    drop_orphans(record->nlcatlist.start, record->nlcatlist.stop);
}

// MARK: The rest

static const char *first_lister_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    FOR_EACH_IMAGE(image, &images)
        FOR_EACH_ITEM(listed, *image, classlist)
            if (*listed == cls)
                return image_name_locked(*image);
    return "the runtime";
}

static void register_classes_locked(image_t *image)
{
    lock_assert_held(&runtime_lock);
    name_table_reserve_locked(&class_names, ITEM_COUNT(image, classlist));
    FOR_EACH_ITEM(cls, image, classlist) {
        Class holder = registry_name_locked(*cls);
        if (unlikely(holder == *cls)) {
            log_warning(options.debug_duplicate_classes,
                        "Class %s is implemented in both %s and %s. The dynamic loader has bound "
                        "both to one definition, which is loaded once.",
                        class_name(holder), first_lister_locked(holder), image_name_locked(image));
            *cls = Nil;
        } else if (!holder && !(*cls)->superclass && strcmp(class_name(*cls), "NSObject") == 0) {
            class_adopt_builtins_locked(*cls);
        }
    }
}

static void register_protocols_locked(const image_t *image)
{
    lock_assert_held(&runtime_lock);
    FOR_EACH_ITEM(protocol, image, protolist)
        protocol_register_locked(*protocol);
    FOR_EACH_ITEM(reference, image, protorefs)
        *reference = protocol_unique(*reference);
}

static void realize_for_load_locked(const image_t *image)
{
    lock_assert_held(&runtime_lock);
    FOR_EACH_ITEM(cls, image, nlclslist)
        class_realize_locked(*cls);
    FOR_EACH_ITEM(category, image, nlcatlist)
        class_realize_locked((*category)->cls);
}

void read_images(const vector_t *batch)
{
    MUTEX_SCOPE(&runtime_lock);
    FOR_EACH_IMAGE(image, batch) {
        log_if(print_images, "IMAGES: loading image %s", image_name_locked(*image));
        (*image)->has_class_properties = has_class_properties((*image)->record);
        image_register_locked(*image);
        register_selectors(*image);
        FOR_EACH_ITEM(cls, *image, classlist)
            some_class_is_missing |= lacks_superclass(*cls);
    }
    FOR_EACH_IMAGE(image, batch) {
        drop_what_is_missing((*image)->record);
        register_classes_locked(*image);
        register_protocols_locked(*image);
    }
    FOR_EACH_IMAGE(image, batch)
        categories_load_locked(*image);
    FOR_EACH_IMAGE(image, batch)
        realize_for_load_locked(*image);
    FOR_EACH_IMAGE(image, batch)
        image_announce_locked(*image);
}
