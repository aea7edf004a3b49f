// Weak references to Base's objects, and Base's weak collections.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>

enum { MANY = 200 };

@interface Stand : NSProxy
@end

@implementation Stand
@end

static void references(void)
{
    // NSProxy and NSIndexPath have their own -release, and literals never die.
    __weak id plain, proxy, path, literal, empty;
    @autoreleasepool {
        NSArray *owner NS_VALID_UNTIL_END_OF_SCOPE =
            @[ [NSObject new], [Stand alloc], [[NSIndexPath alloc] initWithIndex:12345] ];
        plain = owner[0];
        proxy = owner[1];
        path = owner[2];
        literal = @"literal";
        id none = @[];
        empty = none;
        CHECK(plain == owner[0] && proxy == owner[1] && path == owner[2]);
    }
    CHECK(!plain && !proxy && !path);
    CHECK([literal isEqual:@"literal"] && [empty isEqual:@[]]);
}

static NSMutableArray *make_objects(void)
{
    NSMutableArray *objects = [NSMutableArray new];
    for (int i = 0; i < MANY; i++)
        [objects addObject:[NSObject new]];
    return objects;
}

static void keep_even(NSMutableArray *objects)
{
    for (NSUInteger i = 1; i <= MANY / 2; i++)
        [objects removeObjectAtIndex:i];
}

static void tables(void)
{
    NSMutableArray *objects;
    NSHashTable *set = [NSHashTable weakObjectsHashTable];
    NSMapTable *by_object = [NSMapTable weakToStrongObjectsMapTable];
    NSMapTable *by_number = [NSMapTable strongToWeakObjectsMapTable];
    @autoreleasepool {
        objects = make_objects();
        for (int i = 0; i < MANY; i++) {
            [set addObject:objects[i]];
            [by_object setObject:@(i) forKey:objects[i]];
            [by_number setObject:objects[i] forKey:@(i)];
        }
        keep_even(objects);
    }
    CHECK_EQUAL(set.allObjects.count, MANY / 2);
    CHECK_EQUAL(by_object.keyEnumerator.allObjects.count, MANY / 2);
    CHECK([set containsObject:objects[3]] && [[by_object objectForKey:objects[3]] isEqual:@6]);
    CHECK([by_number objectForKey:@6] == objects[3] && ![by_number objectForKey:@7]);
    int seen = 0;
    for (id object in set)
        seen += [objects containsObject:object];
    CHECK_EQUAL(seen, MANY / 2);
}

// The array grows many times while it holds weak references.
static void pointer_array(void)
{
    NSMutableArray *objects;
    NSPointerArray *array = [NSPointerArray weakObjectsPointerArray];
    @autoreleasepool {
        objects = make_objects();
        for (id object in objects)
            [array addPointer:(__bridge void *)object];
        keep_even(objects);
    }
    @autoreleasepool {
        for (int i = 0; i < MANY; i++)
            CHECK([array pointerAtIndex:i] == (i % 2 ? NULL : (__bridge void *)objects[i / 2]));
        [array compact];
        CHECK_EQUAL(array.count, MANY / 2);
        CHECK([array.allObjects isEqual:objects]);
        [array replacePointerAtIndex:0 withPointer:(__bridge void *)objects[1]];
        CHECK([array pointerAtIndex:0] == (__bridge void *)objects[1]);
        array = nil;
    }
    // A reference left registered in the freed array would be logged, or would corrupt this.
    objects = nil;
}

static void compacting_keeps_ownership(void)
{
    NSPointerArray *array = [NSPointerArray strongObjectsPointerArray];
    __weak id unmoved, moved;
    @autoreleasepool {
        NSArray *owner NS_VALID_UNTIL_END_OF_SCOPE = @[ [NSObject new], [NSObject new] ];
        unmoved = owner[0];
        moved = owner[1];
        [array addPointer:(__bridge void *)owner[0]];
        [array addPointer:NULL];
        [array addPointer:(__bridge void *)owner[1]];
        [array compact];
    }
    @autoreleasepool {
        CHECK(unmoved && moved);
        CHECK([array.allObjects isEqual:(@[ unmoved, moved ])]);
    }
}

int main(void)
{
    @autoreleasepool {
        references();
        tables();
        pointer_array();
        compacting_keeps_ownership();
    }
}
