// An exception from a third language passes @catch (id), and is deleted once when swallowed.

#import "check.h"
#import <objc/objc.h>
#import <unwind.h>

static void note_deletion(_Unwind_Reason_Code reason, struct _Unwind_Exception *exception)
{
    note("deleted");
}

__attribute__((noinline)) static void throw_foreign(void)
{
    static struct _Unwind_Exception exception;
    exception = (struct _Unwind_Exception){.exception_class = 0x4f54484552000000,
                                           .exception_cleanup = note_deletion};
    // Called through a pointer, since some <unwind.h> declare it as unable to throw.
    _Unwind_Reason_Code (*volatile raise)(struct _Unwind_Exception *) = _Unwind_RaiseException;
    raise(&exception);
    abort();
}

int main(void)
{
    @try {
        @try {
            throw_foreign();
        } @catch (id object) {
            note("id");
        } @finally {
            note("finally");
        }
    } @catch (...) {
        note("anything");
    }
    CHECK_NOTES("finally anything deleted");

    CHECK_FATAL(
        "uncaught exception from another language",
        @try { throw_foreign(); } @finally { note("finally"); });
}
