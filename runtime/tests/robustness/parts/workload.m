// FLAGS: -fobjc-weak -Wno-deprecated-declarations

#import "workload.h"
#import "check.h"
#import "plugins.h"
#import "random.h"
#import <Block.h>
#import <errno.h>
#import <objc/objc-internal.h>
#import <sched.h>
#import <setjmp.h>

enum { SHELVES = 8, KEYS = 6, SELECTORS = 256, VARIANTS = 3, EDITIONS = 24, ALIVE = 0x600d };

typedef struct {
    int number;
    uint64_t random;
} worker_t;

#define COUNT(counter) __atomic_fetch_add(&(counter), 1, __ATOMIC_RELAXED)
#define PICK(limit) random_below(&worker->random, limit)

static long births, deaths, lock_entries;
static int editions_begun;
static unsigned avoided = USES_FORK;
int editions_loaded;

// MARK: Objects, which must each die once and never be seen dead

@interface Item : NSObject {
  @public
    int state;
}
@end

@implementation Item
- (id)init
{
    state = ALIVE;
    COUNT(births);
    return self;
}

- (id)copyWithZone:(struct _NSZone *)zone
{
    CHECK_EQUAL(state, ALIVE);
    return [Item new];
}

- (void)dealloc
{
    CHECK_EQUAL(state, ALIVE);
    state = 0;
    COUNT(deaths);
    [super dealloc];
}
@end

@interface ObservedItem : Item
@end
@implementation ObservedItem
@end

@interface CountingItem : Item
@end
@implementation CountingItem
- (id)retain
{
    return [super retain];
}
@end

typedef struct {
    long a, b, c;
} triple_t;

@interface Shelf : NSObject {
  @public
    long lock_entries;
}
@property (retain) Item *strong;
@property (copy) Item *copied;
@property (weak) Item *weak;
@property triple_t triple;
@end
@implementation Shelf
@end

static Shelf *shelves[SHELVES];
static char keys[KEYS];

static Item *checked(Item *item)
{
    CHECK(!item || (item->state == ALIVE && [item isKindOfClass:[Item class]]));
    return item;
}

static Item *new_item(worker_t *worker) { return PICK(4) ? [Item new] : [CountingItem new]; }

static Item *shared_item(worker_t *worker) { return checked(shelves[PICK(SHELVES)].strong); }

static void use_properties(worker_t *worker)
{
    Shelf *shelf = shelves[PICK(SHELVES)];
    Item *item = new_item(worker);
    shelf.strong = item;
    [item release];
    shelf.copied = shared_item(worker);
    checked(shelves[PICK(SHELVES)].copied);

    long value = PICK(1000);
    shelf.triple = (triple_t){value, value, value};
    triple_t triple = shelves[PICK(SHELVES)].triple;
    CHECK(triple.a == triple.b && triple.b == triple.c);
}

// The last release races with other threads' loads, stores and copies.
static void use_weak_references(worker_t *worker)
{
    Item *item = new_item(worker);
    shelves[PICK(SHELVES)].weak = PICK(2) ? item : shared_item(worker);
    __weak Item *local = checked(shelves[PICK(SHELVES)].weak);
    [item release];
    Item * (^load)(void) = Block_copy(^{
        return local;
    });
    checked(load());
    Block_release(load);
}

static void use_associations(worker_t *worker)
{
    id owner = PICK(2) ? (id)shelves[PICK(SHELVES)] : shared_item(worker);
    if (!owner)
        return;
    Item *item = new_item(worker);
    objc_setAssociatedObject(owner, &keys[PICK(KEYS)], PICK(4) ? item : nil,
                             PICK(2) ? OBJC_ASSOCIATION_RETAIN : OBJC_ASSOCIATION_COPY);
    [item release];
    checked(objc_getAssociatedObject(owner, &keys[PICK(KEYS)]));
    if (PICK(16) == 0)
        objc_removeAssociatedObjects(shelves[PICK(SHELVES)]);
}

// A read that takes no lock must find an entry that stays put, while its table grows and shrinks.
static void read_steady_associations(worker_t *worker)
{
    static char crowd[WORKERS][40];
    id owner = [Shelf class];
    for (unsigned i = PICK(40), adding = PICK(2); i < 40; i++) {
        objc_setAssociatedObject(owner, &crowd[worker->number][i], adding ? owner : nil,
                                 OBJC_ASSOCIATION_ASSIGN);
        CHECK(objc_getAssociatedObject(owner, &keys[i % KEYS]) == shelves[i % KEYS]);
    }
}

static void swing_a_count(worker_t *worker)
{
    Item *item = shared_item(worker);
    unsigned swing = PICK(200) ? PICK(300) : 70000;
    for (unsigned i = 0; i < swing; i++)
        objc_retain(item);
    if (item && object_getClass(item) != [CountingItem class])
        object_setClass(item, objc_getClass(PICK(2) ? "Item" : "ObservedItem"));
    for (unsigned i = 0; i < swing; i++)
        i % 64 ? objc_release(item) : (void)objc_autorelease(item);
    checked(item);
}

static void throw_under_a_lock(worker_t *worker)
{
    Shelf *shelf = shelves[PICK(SHELVES)];
    Item *item = new_item(worker), *caught = nil;
    @try {
        @synchronized(shelf) {
            @synchronized(item) {
                shelf->lock_entries++;
                @throw item;
            }
        }
    } @catch (Shelf *wrong) {
        CHECK(false);
    } @catch (Item *thrown) {
        caught = checked(thrown);
    } @finally {
        COUNT(lock_entries);
    }
    CHECK(caught == item);
    [item release];
}

// MARK: Methods, each of which says which selector it is for and which variant it is

static SEL selectors[SELECTORS];
static IMP variants[SELECTORS][VARIANTS];

@implementation Base
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    for (int i = 0; i < SELECTORS; i++)
        if (sel == selectors[i])
            return class_addMethod([Base class], sel, variants[i][0], "i@:");
    return NO;
}

- (const char *)edition
{
    return "original";
}
@end

@interface Middle : Base
@end
@implementation Middle
@end

@interface Leaf : Middle
@end
@implementation Leaf
@end

static Leaf *leaf;

static int ask(id object, unsigned selector)
{
    int answer = ((int (*)(id, SEL))objc_msgSend)(object, selectors[selector]);
    CHECK_EQUAL(answer / VARIANTS, selector);
    return answer % VARIANTS;
}

static void send_messages(worker_t *worker)
{
    for (int i = 0; i < 32; i++)
        ask(leaf, PICK(SELECTORS));
    CHECK(![leaf respondsToSelector:@selector(triple)]);
    bool loaded = __atomic_load_n(&editions_loaded, __ATOMIC_ACQUIRE) > 0;
    const char *edition = [leaf edition];
    CHECK(strcmp(edition, "plug-in") == 0 || (!loaded && strcmp(edition, "original") == 0));
}

// Only this worker changes these selectors, so it knows what must answer.
static void change_a_method(worker_t *worker)
{
    unsigned selector = PICK(SELECTORS / WORKERS) * WORKERS + worker->number;
    unsigned variant = PICK(VARIANTS);
    SEL sel = selectors[selector];
    if (PICK(2))
        class_replaceMethod([Middle class], sel, variants[selector][variant], "i@:");
    else
        method_setImplementation(class_getInstanceMethod([Leaf class], sel),
                                 variants[selector][variant]);
    CHECK_EQUAL(ask(leaf, selector), variant);
    if (PICK(32) == 0)
        _objc_flush_caches([Base class]);
}

static void make_and_dispose_a_class(worker_t *worker)
{
    char name[32];
    snprintf(name, sizeof name, "Made%d", worker->number);
    Class cls = objc_allocateClassPair([Leaf class], name, 0);
    Item *item = new_item(worker);
    IMP imp = imp_implementationWithBlock(^(id self) {
        return checked(item);
    });
    CHECK(class_addIvar(cls, "extra", sizeof(long), 3, "l"));
    CHECK(class_addMethod(cls, @selector(strong), imp, "@@:"));
    CHECK(class_addProtocol(cls, @protocol(NSObject)));
    objc_registerClassPair(cls);
    objc_setAssociatedObject(cls, keys, item, OBJC_ASSOCIATION_RETAIN);
    [item release];

    id object = [objc_getClass(name) new];
    CHECK([object strong] == item);
    for (int i = 0; i < 12; i++)
        ask(object, PICK(SELECTORS));
    [object release];
    objc_disposeClassPair(cls);
    CHECK(imp_removeBlock(imp));
}

static void reflect(worker_t *worker)
{
    char name[32];
    snprintf(name, sizeof name, "name%u", PICK(20000));
    SEL sel = sel_registerName(name);
    CHECK_STRING(sel_getName(sel), name);
    CHECK(sel_lookUpByName(name) == sel);

    unsigned count;
    Method *methods = class_copyMethodList([Base class], &count);
    CHECK(sel_isMapped(method_getName(methods[PICK(count)])));
    free(methods);
    CHECK([leaf conformsToProtocol:objc_getProtocol("NSObject")]);

    // Another worker's class may be gone by the time that its name is found.
    for (int i = 0; i < WORKERS; i++) {
        snprintf(name, sizeof name, "Made%d", i);
        CHECK(objc_getClass(name) == Nil || i != worker->number);
        CHECK(objc_getClass("Leaf") == [Leaf class]);
    }
}

static void load_an_edition(worker_t *worker)
{
    if (PICK(16) || __atomic_load_n(&editions_begun, __ATOMIC_RELAXED) >= EDITIONS)
        return;
    COUNT(editions_begun);
    open_copy_of("edition.so");
    CHECK_STRING([leaf edition], "plug-in");
}

// MARK: Control that does not come back

static __thread jmp_buf *script_error;

@interface Scripted : NSObject
@end

@implementation Scripted
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    CHECK(!class_getInstanceMethod(self, sel));
    if (script_error)
        longjmp(*script_error, 1);
    return NO;
}
@end

static BOOL find_scripted_class(const char *name, Class *found)
{
    if (strcmp(name, "Script") != 0)
        return NO;
    CHECK(!objc_getClass(name));
    if (script_error)
        longjmp(*script_error, 1);
    return NO;
}

static void leave_by_longjmp(worker_t *worker)
{
    jmp_buf error;
    script_error = &error;
    if (!setjmp(error)) {
        if (PICK(2))
            class_getInstanceMethod([Scripted class], selectors[PICK(4)]);
        else
            objc_getClass("Script");
        CHECK(false);
    }
    script_error = NULL;
    CHECK(!class_getInstanceMethod([Scripted class], selectors[PICK(4)]));
}

// The child finds every table whole and every lock free. It allocates nothing under a sanitizer,
// whose own allocator another thread may have left locked.
static void fork_a_child(worker_t *worker)
{
    if (PICK(16))
        return;
    Shelf *shelf = shelves[PICK(SHELVES)];
    pid_t child = fork();
    if (child == 0) {
        @synchronized(shelf) {
            CHECK(class_getInstanceVariable([Shelf class], "lock_entries"));
            triple_t triple = shelf.triple;
            CHECK(triple.a == triple.b && triple.b == triple.c);
        }
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
        use_properties(worker);
        use_weak_references(worker);
        use_associations(worker);
        send_messages(worker);
#endif
        _exit(0);
    }
    int status;
    CHECK(child > 0);
    while (waitpid(child, &status, 0) != child)
        CHECK_EQUAL(errno, EINTR);
    CHECK_EQUAL(status, 0);
}

// MARK: Classes that nobody has used yet

@interface Lazy : NSObject
@end

#define LAZY_CLASS(name, superclass) \
    @interface name : superclass \
    @end \
    @implementation name \
    static int name##_initialized; \
    +(void)initialize \
    { \
        sched_yield(); \
        name##_initialized++; \
    } \
    +(int)timesInitialized \
    { \
        return name##_initialized * [super timesInitialized]; \
    } \
    @end
#define LAZY_FAMILY(n) \
    LAZY_CLASS(Elder##n, Lazy) LAZY_CLASS(Left##n, Elder##n) LAZY_CLASS(Right##n, Elder##n)

@interface Lazy ()
+ (int)timesInitialized;
@end
@implementation Lazy
+ (int)timesInitialized
{
    return 1;
}
@end

enum { FAMILIES = 8 };
// clang-format off
LAZY_FAMILY(0) LAZY_FAMILY(1) LAZY_FAMILY(2) LAZY_FAMILY(3)
LAZY_FAMILY(4) LAZY_FAMILY(5) LAZY_FAMILY(6) LAZY_FAMILY(7)

static void message_lazy_class(unsigned number)
// clang-format on
{
    char name[32];
    snprintf(name, sizeof name, "%s%u", number % 2 ? "Left" : "Right", number / 2);
    CHECK_EQUAL([objc_getClass(name) timesInitialized], 1);
}

static void send_a_first_message(worker_t *worker) { message_lazy_class(PICK(2 * FAMILIES)); }

// MARK: The mix

void workload_initialize_classes(void)
{
    for (unsigned i = 0; i < 2 * FAMILIES; i++)
        message_lazy_class(i);
    [CountingItem class], [ObservedItem class];
}

void workload_avoid(unsigned parts) { avoided = parts; }

void workload_begin(void)
{
    for (int i = 0; i < SELECTORS; i++) {
        char name[32];
        snprintf(name, sizeof name, "question%d", i);
        selectors[i] = sel_registerName(name);
        for (int v = 0; v < VARIANTS; v++)
            variants[i][v] = imp_implementationWithBlock(^(id self) {
                return i * VARIANTS + v;
            });
    }
    for (int i = 0; i < SHELVES; i++)
        shelves[i] = [Shelf new];
    for (int i = 0; i < KEYS; i++)
        objc_setAssociatedObject([Shelf class], &keys[i], shelves[i], OBJC_ASSOCIATION_ASSIGN);
    leaf = [Leaf new];
    objc_hook_getClass previous;
    objc_setHook_getClass(find_scripted_class, &previous);
}

void workload_run(int number, uint64_t seed, long steps)
{
    static const struct {
        void (*run)(worker_t *);
        unsigned uses;
    } mix[] = {
        {use_properties, 0},
        {use_weak_references, USES_WEAK},
        {use_weak_references, USES_WEAK},
        {use_associations, 0},
        {swing_a_count, 0},
        {read_steady_associations, 0},
        {throw_under_a_lock, 0},
        {send_messages, 0},
        {change_a_method, 0},
        {make_and_dispose_a_class, USES_WEAK},
        {reflect, 0},
        {send_a_first_message, 0},
        {load_an_edition, USES_LOADER},
        {leave_by_longjmp, USES_CLASS_HOOK},
        {fork_a_child, USES_FORK},
    };
    worker_t *worker = &(worker_t){number, seed * WORKERS + number};
    for (long step = 0; step < steps; step++) {
        @autoreleasepool {
            unsigned choice = PICK(sizeof mix / sizeof *mix);
            if (!(mix[choice].uses & avoided))
                mix[choice].run(worker);
        }
    }
}

void workload_end(void)
{
    long entries = 0;
    for (int i = 0; i < SHELVES; i++) {
        entries += shelves[i]->lock_entries;
        shelves[i].strong = shelves[i].copied = nil;
    }
    for (int i = 0; i < SHELVES; i++) {
        CHECK(shelves[i].weak == nil);
        [shelves[i] release];
    }
    [leaf release];
    CHECK_EQUAL(entries, lock_entries);
    CHECK_EQUAL(deaths, births);
    CHECK_EQUAL(editions_loaded, editions_begun);
}
