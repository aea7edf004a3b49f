// A for-in loop whose collection changes calls the mutation handler, and without one is fatal.

#import "classes.h"

typedef struct {
    unsigned long state;
    id *items;
    unsigned long *mutations;
    unsigned long extra[5];
} enumeration_t;

@interface Pair : NSObject {
  @public
    id items[2];
    unsigned long mutations;
}
@end

@implementation Pair
- (NSUInteger)countByEnumeratingWithState:(enumeration_t *)enumeration
                                  objects:(id *)buffer
                                    count:(NSUInteger)count
{
    enumeration->items = items;
    enumeration->mutations = &mutations;
    return enumeration->state++ ? 0 : 2;
}
@end

static void walk(Pair *pair, int changes)
{
    for (id item __attribute__((unused)) in pair) {
        note("item");
        pair->mutations += changes;
    }
}

static void handler(id collection) { note("%s", object_getClassName(collection)); }

int main(void)
{
    Pair *pair = [Pair new];
    walk(pair, 0);
    CHECK_NOTES("item item");
    CHECK_FATAL("objc[*]: *mutat", walk(pair, 1));

    objc_setEnumerationMutationHandler(handler);
    walk(pair, 1);
    objc_enumerationMutation(pair);
    CHECK_NOTES("item Pair item Pair");

    objc_setEnumerationMutationHandler(NULL);
    CHECK_FATAL("objc[*]: *mutat", walk(pair, 1));
}
