// Checks that report a failed condition on standard error, and never end the program.
//
//   __Check     evaluates the condition only in a build with DEBUG
//   __Verify    always evaluates it
//   __Require   always evaluates it, and goes to a label if it fails
//
// _noErr tests an error code for 0, _Action runs a statement on failure, _String adds a message,
// and _Quiet never reports. Nothing reports unless DEBUG is true or DEBUG_ASSERT_PRODUCTION_CODE is
// 0.
#ifndef __ASSERTMACROS__
#define __ASSERTMACROS__

#include <stdio.h>

#ifndef DEBUG_ASSERT_PRODUCTION_CODE
#  if defined(DEBUG) && DEBUG + 0
#    define DEBUG_ASSERT_PRODUCTION_CODE 0
#  else
#    define DEBUG_ASSERT_PRODUCTION_CODE 1
#  endif
#endif

#ifndef DEBUG_ASSERT_COMPONENT_NAME_STRING
#  define DEBUG_ASSERT_COMPONENT_NAME_STRING ""
#endif

#ifndef DEBUG_ASSERT_MESSAGE
#  define DEBUG_ASSERT_MESSAGE(component, condition, label, message, file, line, code) \
      fprintf(stderr, "AssertMacros: %s, %s file: %s, line: %d, value: %ld\n", condition, \
              (const char *)(message) ? (const char *)(message) : "", file, line, (long)(code))
#endif

// Runs the statements if `code`, which is evaluated once, is not 0.
#define __GRAFT_ON_FAILURE(code, is_error, reports, text, label, message, ...) \
    do { \
        long __graft_code = (long)(code); \
        if (__builtin_expect(__graft_code != 0, 0)) { \
            if ((reports) && !DEBUG_ASSERT_PRODUCTION_CODE) \
                DEBUG_ASSERT_MESSAGE(DEBUG_ASSERT_COMPONENT_NAME_STRING, text, label, message, \
                                     __FILE__, __LINE__, (is_error) ? __graft_code : 0); \
            __VA_ARGS__; \
        } \
    } while (0)

#define __GRAFT_VERIFY(holds, message, action) \
    __GRAFT_ON_FAILURE(!(holds), 0, 1, #holds, 0, message, action)
#define __GRAFT_VERIFY_CODE(code, message, action) \
    __GRAFT_ON_FAILURE(code, 1, 1, #code " == 0", 0, message, action)
#define __GRAFT_REQUIRE(holds, label, reports, message, action) \
    __GRAFT_ON_FAILURE(!(holds), 0, reports, #holds, #label, message, { action; } goto label)
#define __GRAFT_REQUIRE_CODE(code, label, reports, message, action) \
    __GRAFT_ON_FAILURE(code, 1, reports, #code " == 0", #label, message, { action; } goto label)

#define __Verify(holds) __GRAFT_VERIFY(holds, 0, )
#define __Verify_String(holds, message) __GRAFT_VERIFY(holds, message, )
#define __Verify_Action(holds, action) __GRAFT_VERIFY(holds, 0, action)
#define __Verify_noErr(code) __GRAFT_VERIFY_CODE(code, 0, )
#define __Verify_noErr_String(code, message) __GRAFT_VERIFY_CODE(code, message, )
#define __Verify_noErr_Action(code, action) __GRAFT_VERIFY_CODE(code, 0, action)

#if DEBUG_ASSERT_PRODUCTION_CODE
#  define __Check_String(holds, message) ((void)0)
#  define __Check_noErr_String(code, message) ((void)0)
#else
#  define __Check_String(holds, message) __Verify_String(holds, message)
#  define __Check_noErr_String(code, message) __Verify_noErr_String(code, message)
#endif
#define __Check(holds) __Check_String(holds, 0)
#define __Check_noErr(code) __Check_noErr_String(code, 0)
#define __Debug_String(message) __Check_String(0, message)
#define __Check_Compile_Time(holds) _Static_assert(holds, #holds)

#define __Require(holds, label) __GRAFT_REQUIRE(holds, label, 1, 0, )
#define __Require_Quiet(holds, label) __GRAFT_REQUIRE(holds, label, 0, 0, )
#define __Require_String(holds, label, message) __GRAFT_REQUIRE(holds, label, 1, message, )
#define __Require_Action(holds, label, action) __GRAFT_REQUIRE(holds, label, 1, 0, action)
#define __Require_Action_Quiet(holds, label, action) __GRAFT_REQUIRE(holds, label, 0, 0, action)
#define __Require_Action_String(holds, label, action, message) \
    __GRAFT_REQUIRE(holds, label, 1, message, action)

#define __Require_noErr(code, label) __GRAFT_REQUIRE_CODE(code, label, 1, 0, )
#define __Require_noErr_Quiet(code, label) __GRAFT_REQUIRE_CODE(code, label, 0, 0, )
#define __Require_noErr_String(code, label, message) __GRAFT_REQUIRE_CODE(code, label, 1, message, )
#define __Require_noErr_Action(code, label, action) __GRAFT_REQUIRE_CODE(code, label, 1, 0, action)
#define __Require_noErr_Action_Quiet(code, label, action) \
    __GRAFT_REQUIRE_CODE(code, label, 0, 0, action)
#define __Require_noErr_Action_String(code, label, action, message) \
    __GRAFT_REQUIRE_CODE(code, label, 1, message, action)

// The old names collide with much else, so a file must ask for them.
#if __ASSERT_MACROS_DEFINE_VERSIONS_WITHOUT_UNDERSCORES + 0
#  define check(...) __Check(__VA_ARGS__)
#  define check_string(...) __Check_String(__VA_ARGS__)
#  define check_noerr(...) __Check_noErr(__VA_ARGS__)
#  define check_noerr_string(...) __Check_noErr_String(__VA_ARGS__)
#  define check_compile_time(...) __Check_Compile_Time(__VA_ARGS__)
#  define verify(...) __Verify(__VA_ARGS__)
#  define verify_string(...) __Verify_String(__VA_ARGS__)
#  define verify_action(...) __Verify_Action(__VA_ARGS__)
#  define verify_noerr(...) __Verify_noErr(__VA_ARGS__)
#  define verify_noerr_string(...) __Verify_noErr_String(__VA_ARGS__)
#  define verify_noerr_action(...) __Verify_noErr_Action(__VA_ARGS__)
#  define require(...) __Require(__VA_ARGS__)
#  define require_quiet(...) __Require_Quiet(__VA_ARGS__)
#  define require_string(...) __Require_String(__VA_ARGS__)
#  define require_action(...) __Require_Action(__VA_ARGS__)
#  define require_action_quiet(...) __Require_Action_Quiet(__VA_ARGS__)
#  define require_action_string(...) __Require_Action_String(__VA_ARGS__)
#  define require_noerr(...) __Require_noErr(__VA_ARGS__)
#  define require_noerr_quiet(...) __Require_noErr_Quiet(__VA_ARGS__)
#  define require_noerr_string(...) __Require_noErr_String(__VA_ARGS__)
#  define require_noerr_action(...) __Require_noErr_Action(__VA_ARGS__)
#  define require_noerr_action_quiet(...) __Require_noErr_Action_Quiet(__VA_ARGS__)
#  define require_noerr_action_string(...) __Require_noErr_Action_String(__VA_ARGS__)
#endif

#endif
