// OBJC_PRINT_EXCEPTIONS follows an exception, and OBJC_PRINT_EXCEPTION_THROW shows where it began.
// RUN: OBJC_PRINT_EXCEPTIONS=YES
// OUTPUT: objc[*]: EXCEPTIONS: throwing *, of class Unrelated
// OUTPUT: objc[*]: EXCEPTIONS: @catch (Error) does not match *
// OUTPUT: objc[*]: EXCEPTIONS: @catch (NSObject) matches *
// OUTPUT: objc[*]: EXCEPTIONS: beginning a handler of exception *
// OUTPUT: objc[*]: EXCEPTIONS: ending a handler of exception *
// OUTPUT: objc[*]: EXCEPTIONS: releasing *
// RUN: OBJC_PRINT_EXCEPTION_THROW=YES
// OUTPUT: objc[*]: EXCEPTIONS: throwing *, of class Unrelated
// OUTPUT: *program * 0x* main + *
// OUTPUT: *

#import "parts/errors.h"

int main(void)
{
    id object = [Unrelated new];
    @try {
        throw_object(object);
    } @catch (Error *error) {
        return 1;
    } @catch (NSObject *caught) {
        [caught release];
    }
}
