// With Foundation too, objects are allocated, counted and freed without a message.
// FLAGS: -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>
#import <objc/objc-internal.h>

@interface Plain : NSObject
@end

@implementation Plain
@end

@interface Counting : NSObject
@end

@implementation Counting
- (id)retain
{
    note("retain");
    return [super retain];
}
@end

// Whether the class's method cache shows that it has been sent this message.
static bool was_sent(Class cls, SEL selector)
{
    int count = 0;
    objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
    bool found = false;
    for (int i = 0; i < count; i++)
        found |= entries[i].sel == selector;
    free(entries);
    return found;
}

int main(void)
{
    Class plain = [Plain class];
    @autoreleasepool {
        id object = objc_alloc_init(plain);
        objc_autorelease(objc_retain(object));
        objc_release(objc_retain(object));
        CHECK_EQUAL([object retainCount], 2);
        CHECK_EQUAL(NSExtraRefCount(object), 1);

        // A copy starts with a count of its own.
        id copy = NSCopyObject(object, 0, NULL);
        CHECK_EQUAL([copy retainCount], 1);
        objc_release(copy);
        objc_release(object);
    }
    CHECK(was_sent(plain, @selector(retainCount)) && !was_sent(plain, @selector(dealloc)));
    CHECK(!was_sent(plain, @selector(retain)) && !was_sent(plain, @selector(release)));
    CHECK(!was_sent(plain, @selector(autorelease)));
    CHECK(!was_sent(object_getClass(plain), @selector(alloc)));
    CHECK(!was_sent(object_getClass(plain), @selector(allocWithZone:)));

    id counting = objc_retain([Counting new]);
    CHECK_NOTES("retain");
    CHECK_EQUAL([counting retainCount], 2);
}
