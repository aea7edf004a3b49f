// What each image's constructor calls.
#include <dlfcn.h>
#include <gnustep/objc/hooks.h>
#include <stdlib.h>

#include "base/lock.h"
#include "base/pin.h"
#include "exception/cxx_runtime.h"
#include "loader/discover.h"
#include "loader/load_lock.h"
#include "loader/load_methods.h"
#include "loader/read.h"
#include "loader/start.h"

void (*_objc_load_callback)(Class, struct objc_category *);

static image_t *image_of(const image_record_t *record)
{
    MUTEX_SCOPE(&runtime_lock);
    image_t *image = image_containing_locked(record);
    return image && image->record == record ? image : NULL;
}

static bool is_known(const image_record_t *record)
{
    MUTEX_SCOPE(&runtime_lock);
    return image_containing_locked(record);
}

// A debugger breaks here, to learn of the new classes before any of their code has run.
EXPORTED void _graft_debuggerNoteImages(void);
NOINLINE void _graft_debuggerNoteImages(void) { __asm__ volatile("" ::: "memory"); }

static void map_images(const image_record_t *record)
{
    SCOPED_VECTOR(found);
    SCOPED_VECTOR(batch);
    discover_images(record, !image_record_is_empty(record), &found);
    for (uint32_t i = 0; i < found.count; i++) {
        image_t *image = found.items[i];
        if (!is_known(image->record) && image_is_worth_reading(image)) {
            exception_note_cxx_runtime(&image->record->cxx, image_record_cxx_extras(image->record));
            vector_append(&batch, image);
        } else {
            free(image);
        }
    }
    if (batch.count) {
        read_images(&batch);
        _graft_debuggerNoteImages();
    }
}

// Selectors and methods point into the image, so dlclose must never unmap it.
static void keep_loaded(const image_t *image)
{
    if (!image->is_permanent && !pin_library(image->path))
        log_fatal("cannot keep %s loaded: %s", image->path, dlerror());
}

static void tell_gnustep(const image_t *image)
{
    FOR_EACH_ITEM(cls, image, classlist)
        _objc_load_callback(*cls, NULL);
    FOR_EACH_ITEM(category, image, catlist)
        _objc_load_callback((*category)->cls, *category);
}

EXPORTED void _graft_loadImage(const image_record_t *record);

void _graft_loadImage(const image_record_t *record)
{
    runtime_start();
    LOAD_LOCK_SCOPE();
    if (!is_known(record))
        map_images(record);
    image_t *image = image_of(record);
    if (!image || image->has_started)
        return;
    image->has_started = true;
    keep_loaded(image);
    if (_objc_load_callback)
        tell_gnustep(image);
    load_methods_run(image);
}
