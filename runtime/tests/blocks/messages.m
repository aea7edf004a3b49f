// Without ARC, blocks answer NSObject's messages, and own the objects that they capture.

#import "parts/tracked.h"

@interface NSObject (Copying)
- (id)copyWithZone:(void *)zone;
@end

int main(int argc, char **argv)
{
    id global = ^{
    };
    CHECK_STRING(object_getClassName(global), "__NSGlobalBlock__");
    CHECK_STRING(class_getName([global superclass]), "NSBlock");
    CHECK([global isKindOfClass:[NSObject class]]);
    CHECK([global copy] == global && [global retain] == global);
    [global release];

    Tracked *owned = [Tracked new];
    __block Tracked *unowned = [Tracked new];
    int (^stack)(void) = ^{
        return owned && unowned ? argc : 0;
    };
    CHECK_STRING(object_getClassName(stack), "__NSStackBlock__");
    CHECK([stack retain] == stack);
    [stack release];

    int (^heap)(void) = [stack copy];
    CHECK_STRING(object_getClassName(heap), "__NSMallocBlock__");
    CHECK_EQUAL([owned retainCount], 2);
    CHECK_EQUAL([unowned retainCount], 1);
    CHECK([heap retain] == heap && [heap copyWithZone:NULL] == (id)heap);
    CHECK_EQUAL([heap retainCount], 3);
    [owned release];
    [heap release];
    Block_release(heap);
    @autoreleasepool {
        [heap autorelease];
        CHECK_EQUAL(heap(), argc);
        CHECK_NOTES("");
    }
    CHECK_NOTES("dealloc");
    [unowned release];
    CHECK_NOTES("dealloc");
}
