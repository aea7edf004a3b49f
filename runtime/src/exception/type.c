#include "exception/type.h"

#include <objc/objc-exception.h>

#include "base/log.h"
#include "class/isa.h"

static bool answer_no(void) { return false; }

static bool catch_for_cxx(const exception_type_t *type, const exception_type_t *thrown,
                          void **caught)
{
    if (!exception_type_is_ours(thrown))
        return false;
    id object = ((const thrown_type_t *)thrown)->object;
    if (!exception_type_catches(type, object))
        return false;
    *caught = object;
    return true;
}

#define VIRTUALS {{answer_no, answer_no}, answer_no, answer_no, catch_for_cxx, answer_no}

EXPORTED const exception_vtable_t objc_ehtype_vtable = {.virtuals = VIRTUALS};
EXPORTED const exception_type_t OBJC_EHTYPE_id = {&objc_ehtype_vtable.virtuals, "id", Nil};

void exception_vtable_initialize(exception_vtable_t *vtable, const void *type_info)
{
    *vtable = (exception_vtable_t){.type_info = type_info, .virtuals = VIRTUALS};
}

bool exception_type_is_ours(const exception_type_t *type)
{
    return type->virtuals->do_catch == catch_for_cxx;
}

static int match_superclasses(Class catch_type, id exception)
{
    return class_inherits_from(object_class(exception), catch_type);
}

static objc_exception_matcher matcher = match_superclasses;

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher fn)
{
    return __atomic_exchange_n(&matcher, fn ? fn : match_superclasses, __ATOMIC_ACQ_REL);
}

bool exception_type_catches(const exception_type_t *type, id object)
{
    if (!exception_type_is_ours(type))
        return false;
    bool catches =
        type == &OBJC_EHTYPE_id || (type->cls && load_acquire(&matcher)(type->cls, object));
    log_if(print_exceptions, "EXCEPTIONS: @catch (%s) %s %p", type->name,
           catches ? "matches" : "does not match", (void *)object);
    return catches;
}
