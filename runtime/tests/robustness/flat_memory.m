// No kind of churn makes the heap grow, and a burst keeps no more than the docs say.
// ONLY: unsanitized
// SOURCE: heap.c
// FLAGS: -Wno-deprecated-declarations
// LEVELS: -O2

#import "parts/heap.h"
#import "threads.h"
#import <Block.h>
#import <objc/NSObject.h>
#import <objc/objc-internal.h>

// Striped tables may each keep a little. A leak of one allocation a round is several times this.
enum { ROUNDS = 10000, SLACK = 48 * 1024, CROWD = 50000 };

@interface Plain : NSObject
@property (retain) id value;
@end
@implementation Plain
@end

// Objects at ever new addresses, so that what a table kept for one is not reused for the next.
static id fresh_object(void)
{
    static _Alignas(16) char arena[1 << 23];
    static size_t used;
    CHECK((used += 16) < sizeof arena);
    return objc_constructInstance([Plain class], arena + used);
}

static void check_flat(const char *kind, int rounds, void (^churn)(int round))
{
    long before = 0;
    for (int round = -rounds / 4; round < rounds; round++) {
        if (round == 0)
            before = heap_bytes_in_use();
        @autoreleasepool {
            churn(round + rounds);
        }
    }
    if (heap_bytes_in_use() - before > SLACK)
        printf("%s: %ld bytes in %d rounds\n", kind, heap_bytes_in_use() - before, rounds);
}

static id nothing(id self, SEL sel) { return nil; }

static void churn_objects(void)
{
    static id slots[12];
    check_flat("side data", ROUNDS, ^(int round) {
        id object = fresh_object();
        for (int i = 0; i <= round % 12; i++) {
            objc_initWeak(&slots[i], object);
            objc_setAssociatedObject(object, &slots[i], [[Plain new] autorelease],
                                     OBJC_ASSOCIATION_RETAIN);
        }
        @synchronized(object) {
            objc_destructInstance(object);
        }
    });

    id owner = [Plain new];
    check_flat("one long-lived owner", ROUNDS, ^(int round) {
        id *slot = (id *)fresh_object() + 1;
        objc_initWeak(slot, owner);
        objc_destroyWeak(slot);
        objc_setAssociatedObject(owner, slot, owner, OBJC_ASSOCIATION_RETAIN);
        objc_setAssociatedObject(owner, slot, nil, OBJC_ASSOCIATION_RETAIN);
        [owner setValue:[[Plain new] autorelease]];
    });

    check_flat("exceptions and blocks", ROUNDS, ^(int round) {
        __block int shared = round;
        IMP imp = imp_implementationWithBlock(^(id self) {
            return shared;
        });
        @try {
            @throw [[Plain new] autorelease];
        } @catch (Plain *caught) {
            imp_removeBlock(imp);
        }
    });

    check_flat("threads", ROUNDS / 10, ^(int round) {
        on_another_thread(^{
            objc_autoreleasePoolPush();
            @synchronized(owner) {
                [[Plain new] autorelease];
            }
        });
    });
}

static void churn_classes(void)
{
    static SEL selectors[40];
    for (int i = 0; i < 40; i++) {
        selectors[i] = sel_registerName((char[]){'s', (char)('A' + i), '\0'});
        class_addMethod([Plain class], selectors[i], (IMP)nothing, "@@:");
    }
    void (^fill_cache)(Class) = ^(Class cls) {
        id object = [cls new];
        for (int i = 0; i < 40; i++)
            [object performSelector:selectors[i]];
        CHECK(![object respondsToSelector:@selector(alloc)]);
        [object release];
    };

    check_flat("swizzles and flushes", ROUNDS, ^(int round) {
        fill_cache([Plain class]);
        class_replaceMethod([Plain class], selectors[round % 40], (IMP)nothing, "@@:");
        _objc_flush_caches([Plain class]);
    });

    check_flat("classes", ROUNDS, ^(int round) {
        char name[32];
        snprintf(name, sizeof name, "Made%d", round);
        objc_property_attribute_t attribute = {"T", "@"};
        Class cls = objc_allocateClassPair([Plain class], name, 0);
        class_addIvar(cls, name, 8, 3, "@");
        class_setIvarLayout(cls, (const uint8_t *)"\1");
        class_setWeakIvarLayout(cls, (const uint8_t *)"\x10");
        class_addMethod(cls, @selector(value), (IMP)nothing, "@@:");
        class_addMethod(object_getClass(cls), @selector(value), (IMP)nothing, "@@:");
        class_addProtocol(cls, @protocol(NSObject));
        class_addProperty(cls, "made", &attribute, 1);
        class_replaceProperty(cls, "made", &attribute, 1);
        objc_registerClassPair(cls);
        objc_setAssociatedObject(cls, NULL, [[Plain new] autorelease], OBJC_ASSOCIATION_RETAIN);
        fill_cache(cls);
        objc_disposeClassPair(cls);
        CHECK(objc_getClass(name) == Nil);
    });
}

static long kept_by_burst(void (^each)(id object, int number))
{
    long before = heap_bytes_in_use();
    @autoreleasepool {
        for (int i = 0; i < CROWD; i++)
            each([[Plain new] autorelease], i);
    }
    return heap_bytes_in_use() - before;
}

// Runs the burst twice. The first may keep `bytes_each` an item, and the second nothing.
static void check_high_water(const char *kind, long bytes_each, void (^burst)(void))
{
    long before = heap_bytes_in_use();
    burst();
    long kept = heap_bytes_in_use() - before;
    burst();
    long more = heap_bytes_in_use() - before - kept;
    if (kept > bytes_each * CROWD || more > SLACK)
        printf("%s: %ld bytes each, and then %ld more in all\n", kind, kept / CROWD, more);
}

static const char *numbered(int number)
{
    static char name[16];
    snprintf(name, sizeof name, "crowd%d", number);
    return name;
}

// The figures are those of docs/guarantees.md.
static void bursts(void)
{
    static id slots[CROWD];
    CHECK(kept_by_burst(^(id object, int number){
          }) < SLACK + 128 * 1024);
    CHECK(kept_by_burst(^(id object, int number) {
              objc_initWeak(&slots[number], object);
          }) < SLACK);

    // The same addresses each time, which fall on the same stripes.
    for (int i = 0; i < CROWD; i++)
        slots[i] = fresh_object();
    check_high_water("associations", 250, ^{
        for (int i = 0; i < CROWD; i++)
            objc_setAssociatedObject(slots[i], NULL, slots[i], OBJC_ASSOCIATION_ASSIGN);
        for (int i = 0; i < CROWD; i++)
            objc_removeAssociatedObjects(slots[i]);
    });

    check_high_water("many associations", 250, ^{
        for (int i = 0; i < CROWD; i++)
            for (int key = 0; key < 8; key++)
                objc_setAssociatedObject(slots[i], &slots[key], slots[i], OBJC_ASSOCIATION_ASSIGN);
        for (int i = 0; i < CROWD; i++) {
            CHECK(objc_getAssociatedObject(slots[i], &slots[i % 8]) == slots[i]);
            objc_removeAssociatedObjects(slots[i]);
        }
    });

    check_high_water("class names", 170, ^{
        for (int i = 0; i < CROWD; i++)
            objc_registerClassPair(objc_allocateClassPair([Plain class], numbered(i), 0));
        for (int i = 0; i < CROWD; i++)
            objc_disposeClassPair(objc_getClass(numbered(i)));
    });

    check_high_water("selectors", 60, ^{
        for (int i = 0; i < CROWD; i++)
            sel_registerName(numbered(i));
    });

    check_high_water("misses of classes that are gone", 1, ^{
        for (int i = 0; i < CROWD; i += 5) {
            Class mocks[] = {objc_allocateClassPair([Plain class], "Mock", 0),
                             objc_allocateClassPair([Plain class], "Spy", 0)};
            for (int m = 0; m < 2; m++)
                CHECK(!class_respondsToSelector(mocks[m], sel_registerName(numbered(i))));
            objc_disposeClassPair(mocks[0]);
            CHECK(!class_respondsToSelector(mocks[1], sel_registerName(numbered(i))));
            objc_disposeClassPair(mocks[1]);
        }
    });

    check_high_water("misses and caches", 130, ^{
        for (int i = 0; i < CROWD; i++)
            CHECK(!class_respondsToSelector([Plain class], sel_registerName(numbered(i))));
        _objc_flush_caches([Plain class]);
    });
}

static void pools(void)
{
    id object = [Plain new];
    @autoreleasepool {
        for (int i = 0; i < 9000; i++)
            [[Plain new] autorelease];
        long before = heap_bytes_in_use();
        for (int i = 0; i < 1000000; i++)
            [[object retain] autorelease];
        CHECK(heap_bytes_in_use() - before < SLACK + 128 * 1024);
        @autoreleasepool {
            for (int i = 0; i < 300000; i++)
                [[Plain new] autorelease];
        }
        CHECK(heap_bytes_in_use() - before < SLACK + 512 * 1024);
    }
    CHECK_EQUAL([object retainCount], 1);
}

int main(void)
{
    pools();
    churn_objects();
    churn_classes();
    bursts();
}
