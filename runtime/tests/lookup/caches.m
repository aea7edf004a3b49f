// What a method cache holds can be read and emptied, and messages can be logged.
// FLAGS: -Wno-deprecated-declarations

#import "classes.h"

@interface Parent : NSObject
@end

@implementation Parent
+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    note("resolve");
    return NO;
}

- (const char *)who
{
    return "parent";
}
@end

EMPTY_CLASS(Child, Parent)

// What the cache of the object's class has for -who, or NULL.
static IMP cached(id object)
{
    int count = -1;
    objc_imp_cache_entry *entries = class_copyImpCache(object_getClass(object), &count);
    CHECK(entries ? count > 0 : count == 0);
    IMP found = NULL;
    for (int i = 0; i < count; i++)
        if (entries[i].sel == @selector(who))
            found = entries[i].imp;
    free(entries);
    return found;
}

static void flushing(id parent, id child)
{
    IMP who = method_getImplementation(class_getInstanceMethod([Parent class], @selector(who)));
    CHECK(!cached(child));
    Class targets[] = {[Child class], [Parent class], Nil};
    for (int i = 0; i < 3; i++) {
        CHECK_ANSWER(parent, who, "parent");
        CHECK_ANSWER(child, who, "parent");
        CHECK(cached(parent) == who && cached(child) == who);
        CHECK(![child respondsToSelector:@selector(missing)]);
        CHECK(![child respondsToSelector:@selector(missing)]);
        CHECK_NOTES("resolve");

        _objc_flush_caches(targets[i]);
        CHECK(!cached(child));
        CHECK(cached(parent) == (i == 0 ? who : NULL));
    }
}

static void logging(id child)
{
    CHECK_ANSWER(child, who, "parent");
    CHECK_LOGS("objc[*]: *Child*who*\nobjc[*]: *Child*who", {
        instrumentObjcMessageSends(YES);
        CHECK_ANSWER(child, who, "parent");
        CHECK_ANSWER(child, who, "parent");
        instrumentObjcMessageSends(NO);
    });
    CHECK_ANSWER(child, who, "parent");
    CHECK(cached(child));
}

int main(void)
{
    id parent = [Parent new], child = [Child new];
    flushing(parent, child);
    logging(child);
}
