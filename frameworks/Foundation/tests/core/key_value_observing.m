// Options, contexts, paths, dependent keys, to-many changes, other subclasses, and threads.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import <objc/runtime.h>
#import <pthread.h>

#import "../parts/core.h"

enum {
    NEW = NSKeyValueObservingOptionNew,
    BOTH = NEW | NSKeyValueObservingOptionOld,
    THREADS = 4,
};

@interface Node : NSObject {
    int _hidden;
}
@property int n;
@property NSRect frame;
@property Node *next;
@property (weak) id link;
@property int manual;
@property (copy) NSArray *list;
@property NSMutableSet *tags;
@end

@implementation Node
+ (NSSet *)keyPathsForValuesAffectingTotal
{
    return [NSSet setWithObjects:@"n", @"next.total", nil];
}
- (int)total
{
    return self.n + self.next.total;
}
+ (NSSet *)keyPathsForValuesAffectingAlias
{
    return [NSSet setWithObjects:@"next", @"alias", nil];
}
- (Node *)alias
{
    return self.next;
}
+ (BOOL)automaticallyNotifiesObserversOfManual
{
    return NO;
}
- (void)addTagsObject:(id)tag
{
    [_tags addObject:tag];
}
- (void)removeTagsObject:(id)tag
{
    [_tags removeObject:tag];
}
@end

@interface Recorder : NSObject
@property NSMutableArray *changes;
@end

@implementation Recorder
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context
{
    if (context)
        note("%s", (char *)context);
    [self.changes addObject:change];
}
@end

static Recorder *recorder;

// The changes that the statements cause for an observer of the path.
#define CHANGES(object, path, wanted, ...) \
    ({ \
        recorder.changes = [NSMutableArray array]; \
        [object addObserver:recorder forKeyPath:path options:wanted context:NULL]; \
        __VA_ARGS__; \
        [object removeObserver:recorder forKeyPath:path]; \
        recorder.changes; \
    })
#define NEW_VALUES(object, path, ...) [CHANGES(object, path, NEW, __VA_ARGS__) valueForKey:@"new"]

static Node *node(int n)
{
    Node *made = [Node new];
    made.n = n;
    return made;
}

static void options(void)
{
    Node *a = node(1);
    CHECK_SAME(CHANGES(a, @"n", 0, a.n = 2), @[ @{@"kind" : @1} ]);
    CHECK_SAME(CHANGES(a, @"n",
                       BOTH | NSKeyValueObservingOptionInitial | NSKeyValueObservingOptionPrior,
                       a.n = 3),
               @[
                   @{@"kind" : @1,
                     @"new" : @2},
                   @{@"kind" : @1,
                     @"old" : @2,
                     @"notificationIsPrior" : @YES},
                   @{@"kind" : @1,
                     @"old" : @2,
                     @"new" : @3}
               ]);
    CHECK(object_getClass(a) == [Node class] && !a.observationInfo);
    CHECK_SAME(NEW_VALUES(a, @"frame", a.frame = NSMakeRect(1, 2, 3, 4)),
               @[ [NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)] ]);
    CHECK_SAME(NEW_VALUES(a, @"hidden", [a setValue:@4 forKey:@"hidden"]), @[ @4 ]);
    CHECK_SAME(NEW_VALUES(a, @"manual", a.manual = 1, [a willChangeValueForKey:@"manual"],
                          a.manual = 2, [a didChangeValueForKey:@"manual"]),
               @[ @2 ]);
    NSMutableDictionary *table = [NSMutableDictionary dictionary];
    CHECK_SAME(NEW_VALUES(table, @"k", table[@"k"] = @1, table[@"other"] = @2,
                          [table setValue:@3 forKey:@"k"], [table removeObjectForKey:@"k"]),
               @[ @1, @3, [NSNull null] ]);

    __weak id weak;
    @autoreleasepool {
        recorder.changes = nil;
        [a addObserver:recorder forKeyPath:@"link" options:BOTH context:NULL];
        id value = [NSObject new];
        weak = a.link = value;
    }
    CHECK(!weak);
}

static void contexts(void)
{
    static char first[] = "first", second[] = "second";
    Node *a = node(0);
    [a addObserver:recorder forKeyPath:@"n" options:0 context:first];
    [a addObserver:recorder forKeyPath:@"n" options:0 context:second];
    CHECK(a.class == [Node class] && a.observationInfo);
    a.n = 1;
    [a removeObserver:recorder forKeyPath:@"n" context:first];
    a.n = 2;
    CHECK_NOTES("second first second");
    CHECK_RAISES(NSRangeException, [a removeObserver:recorder forKeyPath:@"n" context:first]);
    CHECK_RAISES(NSInvalidArgumentException, [@[ a ] addObserver:recorder
                                                      forKeyPath:@"n"
                                                         options:0
                                                         context:NULL]);
    CHECK_RAISES(NSUndefinedKeyException, [a addObserver:recorder
                                              forKeyPath:@"missing.n"
                                                 options:0
                                                 context:NULL]);
    CHECK_RAISES(NSRangeException, [a removeObserver:recorder forKeyPath:@"missing.n"]);
}

static void paths(void)
{
    Node *a = node(1), *b = node(10), *c = node(100);
    CHECK_SAME(NEW_VALUES(a, @"next.n", a.next = b, b.n = 20, a.next = c, b.n = 30, a.next = nil),
               @[ @10, @20, @100, [NSNull null] ]);
    CHECK_SAME(NEW_VALUES(a, @"total", a.n = 2, a.next = b, b.next = c, c.n = 200),
               @[ @2, @32, @132, @232 ]);
    CHECK_SAME(NEW_VALUES(a, @"alias.n", b.n = 5, a.next = c, b.n = 6, c.n = 7), @[ @5, @200, @7 ]);
    CHECK(!b.observationInfo && !c.observationInfo);

    // An object may die while it is observed, at either end of a path.
    @autoreleasepool {
        Node *doomed = node(0);
        doomed.next = b;
        [doomed addObserver:recorder forKeyPath:@"next.n" options:0 context:NULL];
        a.link = doomed;
        [a addObserver:recorder forKeyPath:@"link.n" options:0 context:NULL];
    }
    CHECK(!b.observationInfo);
    [a removeObserver:recorder forKeyPath:@"link.n"];
}

static void to_many(void)
{
    Node *a = node(0);
    NSMutableArray *list = [a mutableArrayValueForKey:@"list"];
    NSIndexSet *at = [NSIndexSet indexSetWithIndex:0];
    CHECK_SAME(
        CHANGES(a, @"list", BOTH, [list addObject:@1], list[0] = @2, [list removeLastObject]), @[
            @{@"kind" : @2,
              @"indexes" : at,
              @"new" : @[ @1 ]},
            @{@"kind" : @4,
              @"indexes" : at,
              @"old" : @[ @1 ],
              @"new" : @[ @2 ]},
            @{@"kind" : @3,
              @"indexes" : at,
              @"old" : @[ @2 ]}
        ]);
    CHECK_SAME(NEW_VALUES(a, @"list.@count", [list addObject:@1]), @[ @1 ]);

    a.tags = [NSMutableSet set];
    NSSet *one = [NSSet setWithObject:@1];
    CHECK_SAME(CHANGES(a, @"tags", BOTH, [a addTagsObject:@1], [a addTagsObject:@1],
                       [[a mutableSetValueForKey:@"tags"] removeAllObjects]),
               @[
                   @{@"kind" : @2,
                     @"new" : one},
                   @{@"kind" : @2,
                     @"new" : [NSSet set]},
                   @{@"kind" : @3,
                     @"old" : one}
               ]);

    // A proxy that needs several mutators for a change still reports one.
    NSSet *two = [NSSet setWithObjects:@2, @3, nil];
    [a addTagsObject:@1];
    CHECK_SAME(CHANGES(a, @"tags", BOTH, [[a mutableSetValueForKey:@"tags"] setSet:two]), @[
        @{@"kind" : @4,
          @"old" : one,
          @"new" : two}
    ]);
}

static Class put_subclass_on(id object, const char *name)
{
    Class cls = objc_allocateClassPair(object_getClass(object), name, 0);
    objc_registerClassPair(cls);
    object_setClass(object, cls);
    return cls;
}

static void other_subclasses(void)
{
    Node *a = node(0), *b = node(0);
    Class below = put_subclass_on(a, "Below");
    CHECK_SAME(NEW_VALUES(a, @"n", a.n = 1, CHECK([a isKindOfClass:below])), @[ @1 ]);
    CHECK(object_getClass(a) == below);

    Class above;
    CHECK_SAME(NEW_VALUES(b, @"n", above = put_subclass_on(b, "Above"), b.n = 1), @[ @1 ]);
    CHECK_SAME(NEW_VALUES(b, @"next", b.next = a), @[ a ]);
    CHECK(object_getClass(b) == above);
}

static void *churn(void *shared)
{
    Node *a = (__bridge Node *)shared;
    Recorder *own = [Recorder new];
    for (int i = 0; i < 2000; i++) {
        @autoreleasepool {
            [a addObserver:recorder forKeyPath:@"total" options:BOTH context:NULL];
            a.n = i;
            a.next = node(i);
            [a removeObserver:recorder forKeyPath:@"total"];
        }
    }
    Node *private = node(0);
    own.changes = [NSMutableArray array];
    [private addObserver:own forKeyPath:@"n" options:0 context:NULL];
    private.n = 1;
    CHECK_EQUAL(own.changes.count, 1);
    return NULL;
}

static void threads(void)
{
    recorder.changes = nil;
    Node *a = node(0);
    pthread_t workers[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&workers[i], NULL, churn, (__bridge void *)a);
    for (int i = 0; i < THREADS; i++)
        pthread_join(workers[i], NULL);
    CHECK(!a.observationInfo && !a.next.observationInfo);
}

int main(void)
{
    @autoreleasepool {
        recorder = [Recorder new];
        threads();
        options();
        contexts();
        paths();
        to_many();
        other_subclasses();

        Recorder *unsettable = [Recorder new];
        [unsettable addObserver:recorder forKeyPath:@"description" options:0 context:NULL];
        CHECK_STRING(object_getClassName(unsettable), "NSKVONotifying_Recorder");
        CHECK(unsettable.class == Recorder.class);
        [unsettable removeObserver:recorder forKeyPath:@"description"];
    }
}
