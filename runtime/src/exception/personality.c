// The personality routine: the unwinder asks it what each Objective-C frame wants done.
//
// The unwinder passes twice, first to search for a handler and then to run the cleanups on the way
// there. C++ exceptions are left to their own runtime's routine, which reads the same tables.

#include <objc/objc-exception.h>

#include "base/log.h"
#include "exception/catch.h"
#include "exception/cxx_runtime.h"
#include "exception/exception.h"
#include "exception/single_pass.h"
#include "exception/table.h"
#include "exception/type.h"

// `native` is NULL for a foreign exception, which only @catch (...) and @finally see.
static bool clause_catches(const exception_clause_t *clause, const native_exception_t *native)
{
    if (clause->selector <= 0)
        return false;
    const exception_type_t *type = clause->type_indirect
                                       ? *(const exception_type_t *const *)clause->type
                                       : (const exception_type_t *)clause->type;
    return !type || (native && exception_type_catches(type, native->object));
}

static uintptr_t address_of_call(struct _Unwind_Context *context)
{
    int is_exact = 0; // in a frame that a signal interrupted
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    return is_exact ? address : address - 1;
}

// The frame's handler if `may_catch` and one matches; or else its cleanup; or else no pad.
static landing_t find_landing(struct _Unwind_Context *context, const native_exception_t *native,
                              bool may_catch, bool forced)
{
    // The unwinder does not say where a table ends.
    exception_table_t table = {.start = (uintptr_t)_Unwind_GetLanguageSpecificData(context),
                               .limit = UINTPTR_MAX,
                               .function = _Unwind_GetRegionStart(context)};
    if (!table.start)
        return (landing_t){0};
    uintptr_t call = address_of_call(context);
    table_result_t result = exception_table_find_site(&table, call);
    if (result == TABLE_ABSENT && forced)
        return (landing_t){0};
    if (result == TABLE_ABSENT)
        log_fatal("an exception of class %s reached the call at %p, which was compiled as unable "
                  "to throw",
                  native ? object_getClassName(native->object) : "unknown", (void *)call);

    bool has_cleanup = !table.next_clause;
    exception_clause_t clause;
    while (result == TABLE_FOUND &&
           (result = exception_table_next_clause(&table, &clause)) == TABLE_FOUND) {
        if (may_catch && clause_catches(&clause, native))
            return (landing_t){table.landing_pad, clause.selector};
        has_cleanup |= clause.selector == 0;
    }
    if (result == TABLE_DAMAGED)
        log_fatal("the exception table of the function at %p is damaged", (void *)table.function);
    return (landing_t){has_cleanup ? table.landing_pad : 0, 0};
}

static _Unwind_Reason_Code land(struct _Unwind_Context *context,
                                struct _Unwind_Exception *exception, landing_t landing)
{
    if (!landing.pad)
        return _URC_CONTINUE_UNWIND;
    _Unwind_SetGR(context, __builtin_eh_return_data_regno(0), (uintptr_t)exception);
    _Unwind_SetGR(context, __builtin_eh_return_data_regno(1), landing.selector);
    _Unwind_SetIP(context, landing.pad);
    return _URC_INSTALL_CONTEXT;
}

static _Unwind_Reason_Code land_in_single_pass(struct _Unwind_Context *context,
                                               native_exception_t *native)
{
    landing_t landing = find_landing(context, native, true, false);
    bool is_cleanup = landing.pad && !landing.selector;
    return is_cleanup ? _URC_FATAL_PHASE2_ERROR : land(context, &native->header, landing);
}

// The C++ runtime's routine is taken through both of its phases here, since the handler needs what
// that leaves in the exception.
static _Unwind_Reason_Code land_cxx_in_single_pass(struct _Unwind_Context *context,
                                                   struct _Unwind_Exception *exception)
{
    _Unwind_Personality_Fn personality = cxx_first_library()->calls.personality;
    uint64_t exception_class = exception->exception_class;
    if (personality(1, _UA_SEARCH_PHASE, exception_class, exception, context) != _URC_HANDLER_FOUND)
        return find_landing(context, NULL, false, true).pad ? _URC_FATAL_PHASE2_ERROR
                                                            : _URC_CONTINUE_UNWIND;
    single_pass_end(exception);
    return personality(1, _UA_CLEANUP_PHASE | _UA_HANDLER_FRAME, exception_class, exception,
                       context);
}

// The C++ runtime whose routine should decide, or NULL for ours.
static const cxx_library_t *find_delegate(const struct _Unwind_Exception *exception, bool forced)
{
    // libstdc++ lets a handler catch a thread's exit as abi::__forced_unwind.
    return forced ? cxx_first_library() : cxx_owner_of(exception);
}

EXPORTED _Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions,
                                                   uint64_t exception_class,
                                                   struct _Unwind_Exception *exception,
                                                   struct _Unwind_Context *context)
{
    if (version != 1)
        return _URC_FATAL_PHASE1_ERROR;
    bool forced = actions & _UA_FORCE_UNWIND;
    native_exception_t *native = exception_as_native(exception);
    if (forced && single_pass_is_running(exception))
        return native ? land_in_single_pass(context, native)
                      : land_cxx_in_single_pass(context, exception);
    single_pass_note_table((uintptr_t)_Unwind_GetLanguageSpecificData(context));
    if (forced)
        catch_note_forced_unwind(exception);

    const cxx_library_t *cxx = native ? NULL : find_delegate(exception, forced);
    if (cxx)
        return cxx->calls.personality(version, actions, exception_class, exception, context);

    if (actions & _UA_SEARCH_PHASE) {
        landing_t landing = find_landing(context, native, true, false);
        if (!landing.selector)
            return _URC_CONTINUE_UNWIND;
        if (native)
            native->handler = landing;
        return _URC_HANDLER_FOUND;
    }

    bool is_handler = actions & _UA_HANDLER_FRAME;
    if (is_handler && native)
        return land(context, exception, native->handler);
    return land(context, exception, find_landing(context, native, is_handler || forced, forced));
}
