// An atomic struct property never tears, and objc_copyStruct guards both of its addresses.

#import "threads.h"
#import <objc/NSObject.h>
#import <objc/objc-abi.h>

typedef struct {
    long words[24];
} wide_t;

@interface Holder : NSObject
@property wide_t wide;
@end
@implementation Holder
@end

static wide_t filled(long value)
{
    wide_t wide;
    for (int i = 0; i < 24; i++)
        wide.words[i] = value;
    return wide;
}

static void check_whole(wide_t wide)
{
    for (int i = 1; i < 24; i++)
        CHECK_EQUAL(wide.words[i], wide.words[0]);
}

int main(void)
{
    for (int atomic = 0; atomic < 2; atomic++) {
        char text[] = "abcdef";
        objc_copyStruct(text + 1, text, 4, atomic, NO);
        CHECK_STRING(text, "aabcdf");
        objc_copyStruct(text, text + 2, 4, atomic, NO);
        objc_copyStruct(text, text, 6, atomic, NO);
        CHECK_STRING(text, "bcdfdf");
    }

    Holder *holder = [Holder new];
    static wide_t pair[2];
    on_threads(4, ^(int number) {
        wide_t *from = &pair[number % 2], *to = &pair[1 - number % 2];
        for (long i = 0; i < 5000; i++) {
            holder.wide = filled(i);
            wide_t mine = holder.wide;
            check_whole(mine);
            // Half the threads take the two locks from the other end.
            objc_copyStruct(from, &mine, sizeof mine, YES, NO);
            objc_copyStruct(to, from, sizeof mine, YES, NO);
            objc_copyStruct(&mine, to, sizeof mine, YES, NO);
            check_whole(mine);
        }
    });
    [holder release];
}
