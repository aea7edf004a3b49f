// From each place where the runtime calls a program's code, that code uses the whole runtime, waits
// for a thread that does, and throws. docs/guarantees.md lists the places and their exceptions.
// SOURCE: workload.m
// PLUGIN: loading.m
// PLUGIN: edition.m
// FLAGS: -Wno-deprecated-declarations
// LEVELS: -O2

#import "parts/plugins.h"
#import "parts/workload.h"
#import "threads.h"
#import <Block.h>
#import <gnustep/objc/hooks.h>
#import <gnustep/once.h>
#import <objc/objc-exception.h>
#import <objc/objc-internal.h>

// The place under test arms its own name. Reaching it runs the action, once.
static const char *armed;
static void (*action)(void);

static void reach(const char *place)
{
    const char *wanted = armed;
    if (wanted && strcmp(wanted, place) == 0) {
        armed = NULL;
        action();
    }
}

// Around a call that reaches the place earlier than the one under test does.
#define UNARMED(...) \
    do { \
        const char *wanted = armed; \
        armed = NULL; \
        __VA_ARGS__; \
        armed = wanted; \
    } while (0)

struct Member {
    Member() { reach("constructor"); }
    Member(const Member &) { reach("copy constructor"); }
    Member &operator=(const Member &) { return reach("assignment"), *this; }
    ~Member() noexcept(false) { reach("destructor"); }
};

@interface Subject : NSObject
@property (retain) id strong;
@property (copy) id copied;
@property Member member;
@end

@implementation Subject
+ (void)initialize
{
    reach("+initialize");
}

+ (id)allocWithZone:(struct _NSZone *)zone
{
    return reach("alloc"), [super allocWithZone:zone];
}

+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    return reach("resolver"), NO;
}

+ (BOOL)resolveClassMethod:(SEL)sel
{
    return reach("resolver"), NO;
}

- (id)forwardingTargetForSelector:(SEL)sel
{
    return reach("forwarding"), [NSObject class];
}

- (id)retain
{
    return reach("retain"), [super retain];
}

- (oneway void)release
{
    reach("release"), [super release];
}

- (id)autorelease
{
    return reach("autorelease"), [super autorelease];
}

- (id)copyWithZone:(struct _NSZone *)zone
{
    return reach("copy"), [NSObject new];
}

- (BOOL)allowsWeakReference
{
    return reach("allowsWeakReference"), [super allowsWeakReference];
}

- (BOOL)retainWeakReference
{
    return reach("retainWeakReference"), [super retainWeakReference];
}

- (void)_setWeaklyReferenced
{
    reach("_setWeaklyReferenced");
}

- (void)_noteAssociatedObjects
{
    reach("_noteAssociatedObjects");
}

- (void)_objc_initiateDealloc
{
    reach("_objc_initiateDealloc");
}

- (void)dealloc
{
    reach("dealloc");
    [super dealloc];
}
@end

@interface Nameless : NSObject
@end
@implementation Nameless
@end
extern "C" struct {
    void *isa, *superclass, *cache, *vtable;
    struct {
        uint32_t flags, start, size, reserved;
        const char *layout, *name;
    } *ro;
} nameless_class __asm__("OBJC_CLASS_$_Nameless");

extern "C" void called_from_load(void) { reach("+load"); }

static Subject *owner, *value;
static id slot;

static Class new_class()
{
    Class cls = objc_allocateClassPair([Subject class], "Fresh", 0);
    objc_registerClassPair(cls);
    return cls;
}

static void associate(id object, id held, objc_AssociationPolicy policy = OBJC_ASSOCIATION_RETAIN)
{
    objc_setAssociatedObject(object, &slot, held, policy);
}

static id owning_value(id object)
{
    associate(object, value);
    [value release];
    return object;
}

static void throw_and_catch()
{
    @try {
        @throw value;
    } @catch (Subject *caught) {
    }
}

static BOOL get_class(const char *, Class *) { return reach("hook"), NO; }
static BOOL get_image_name(Class, const char **) { return reach("hook"), NO; }
static void will_initialize(void *, Class) { reach("hook"); }
static void mutated(id) { reach("hook"); }
static id preprocess(id thrown) { return reach("hook"), thrown; }
static int match(Class cls, id thrown) { return reach("hook"), [thrown isKindOfClass:cls]; }
static id forward(id, SEL) { return reach("hook"), nil; }
static id bad_allocation(Class) { return reach("hook"), nil; }
static const char *name_lazily(Class) { return reach("hook"), "Named"; }
static id find_proxy(id, SEL) { return reach("hook"), [NSObject class]; }
static IMP find_forwarder(id, SEL) { return reach("hook"), (IMP)NULL; }
static void loaded(Class, objc_category *) { reach("hook"); }
static id load_weakly(id) { return reach("hook"), nil; }
static void uncaught(id) { reach("hook"), _exit(armed != NULL); }
static id refuse(id, SEL) { return nil; }

static void fail_to_allocate()
{
    _objc_setBadAllocHandler(bad_allocation);
    class_replaceMethod([Subject class], sel_registerName(".cxx_construct"), (IMP)refuse, "@@:");
    [Subject alloc];
}

// Clang names every class, but a program may patch one until it is realized.
static void ask_a_nameless_class()
{
    static objc_hook_lazyClassNamer old;
    objc_setHook_lazyClassNamer(name_lazily, &old);
    nameless_class.ro->name = NULL;
    class_getName((Class)&nameless_class);
}

static id raw_instance()
{
    id object = (id)calloc(1, class_getInstanceSize([Subject class]));
    *(Class *)object = [Subject class];
    return object;
}

// A root class that has neither the runtime's counts nor retainWeakReference.
static void load_through_the_hook()
{
    Class root = objc_allocateClassPair(Nil, "Root", 0);
    objc_registerClassPair(root);
    _objc_weak_load = load_weakly;
    objc_initWeak(&slot, class_createInstance(root, 0));
    objc_loadWeak(&slot);
}

enum { CALLS = 1, WAITS = 2, THROWS = 4, ANYTHING = 7 };

static const struct {
    const char *place;
    int may;
    void (*cause)();
    unsigned avoids = 0;
} cases[] = {
    // clang-format off
    {"+load", CALLS, [] { open_copy_of("loading.so"); }},
    {"+load", WAITS, [] { open_copy_of("loading.so"); }, USES_LOADER},
    {"+initialize", ANYTHING, [] { [new_class() hash]; }},
    {"+initialize", ANYTHING, [] { objc_initWeak(&slot, class_createInstance(new_class(), 0)); }},
    {"+initialize", ANYTHING, [] { object_setClass(value, new_class()); }},
    {"resolver", ANYTHING, [] { [value respondsToSelector:@selector(absent)]; }},
    {"resolver", ANYTHING, [] { class_getClassMethod([Subject class], @selector(absent)); }},
    {"forwarding", ANYTHING, [] { [value performSelector:@selector(alloc)]; }},

    {"alloc", ANYTHING, [] { [Subject alloc]; }},
    {"retain", ANYTHING, [] { owner.strong = value; }},
    {"retain", ANYTHING, [] { associate(owner, value); }},
    {"retain", ANYTHING, throw_and_catch},
    {"retain", ANYTHING, [] { UNARMED(owner.strong = value); (void)owner.strong; }},
    {"retain", ANYTHING, [] { UNARMED(associate(owner, value)); objc_getAssociatedObject(owner, &slot); }},
    {"release", ANYTHING, [] { owner.strong = value; owner.strong = nil; }},
    {"release", ANYTHING, [] { associate(owner, value); associate(owner, nil); }},
    {"release", CALLS | WAITS, throw_and_catch},
    {"autorelease", ANYTHING, [] { owner.strong = value; (void)owner.strong; }},
    {"autorelease", ANYTHING, [] { associate(owner, value); objc_getAssociatedObject(owner, &slot); }},
    {"copy", ANYTHING, [] { owner.copied = value; }},
    {"copy", ANYTHING, [] { associate(owner, value, OBJC_ASSOCIATION_COPY); }},
    {"allowsWeakReference", ANYTHING, [] { objc_initWeak(&slot, value); }},
    {"retainWeakReference", ANYTHING, [] { objc_initWeak(&slot, value); objc_loadWeak(&slot); }, USES_WEAK | USES_LOADER},
    {"_setWeaklyReferenced", ANYTHING, [] { objc_initWeak(&slot, value); }},
    {"_noteAssociatedObjects", ANYTHING, [] { associate(raw_instance(), value); }},
    {"_objc_initiateDealloc", ANYTHING, [] { _class_setCustomDeallocInitiation([Subject class]); [value release]; }},

    {"dealloc", ANYTHING, [] { objc_initWeak(&slot, value); [value release]; }},
    {"dealloc", ANYTHING, [] { owner.strong = value; [value release]; owner.strong = nil; }},
    {"dealloc", ANYTHING, [] { associate(owning_value(owner), nil); }},
    {"dealloc", ANYTHING, [] { objc_removeAssociatedObjects(owning_value(owner)); }},
    {"dealloc", ANYTHING, [] { [owning_value([NSObject new]) release]; }},
    {"dealloc", ANYTHING, [] { objc_disposeClassPair(owning_value(new_class())); }},
    {"dealloc", ANYTHING, [] { void *pool = objc_autoreleasePoolPush(); [value autorelease]; objc_autoreleasePoolPop(pool); }},
    {"dealloc", CALLS | WAITS, [] { on_another_thread(^{ [value autorelease]; }); }},

    {"constructor", ANYTHING, [] { [Subject new]; }},
    {"destructor", ANYTHING, [] { [value release]; }},
    {"copy constructor", ANYTHING, [] { (void)owner.member; }},
    {"assignment", ANYTHING, [] { owner.member = Member(); }},
    {"copy constructor", ANYTHING, [] { __block Member shared; (void)Block_copy(^{ (void)shared; }); }},
    {"destructor", CALLS | WAITS, [] { IMP imp; UNARMED(Member captured; imp = imp_implementationWithBlock(^{ (void)captured; })); imp_removeBlock(imp); }},

    {"hook", ANYTHING, [] { static objc_hook_getClass old; objc_setHook_getClass(get_class, &old); objc_getClass("Absent"); }},
    {"hook", ANYTHING, [] { static objc_hook_getImageName old; objc_setHook_getImageName(get_image_name, &old); class_getImageName([Subject class]); }},
    {"hook", ANYTHING, [] { _objc_addWillInitializeClassFunc(will_initialize, NULL); }},
    {"hook", ANYTHING, [] { UNARMED(_objc_addWillInitializeClassFunc(will_initialize, NULL)); [new_class() hash]; }},
    {"hook", ANYTHING, [] { objc_setEnumerationMutationHandler(mutated); objc_enumerationMutation(value); }},
    {"hook", ANYTHING, [] { objc_enumerateClasses(NULL, NULL, nil, Nil, ^(Class, BOOL *) { reach("hook"); }); }},
    {"hook", ANYTHING, [] { objc_setExceptionPreprocessor(preprocess); throw_and_catch(); }},
    {"hook", ANYTHING, [] { objc_setForwardHandler((void *)forward, (void *)forward); [value performSelector:@selector(absent)]; }},
    {"hook", ANYTHING, fail_to_allocate},
    {"hook", ANYTHING, ask_a_nameless_class},
    {"hook", CALLS | WAITS, [] { objc_setExceptionMatcher(match); throw_and_catch(); }},
    {"hook", CALLS | WAITS, [] { objc_setUncaughtExceptionHandler(uncaught); @throw value; }},

    {"hook", ANYTHING, [] { objc_proxy_lookup = find_proxy; [value performSelector:@selector(alloc)]; }},
    {"hook", ANYTHING, [] { __objc_msg_forward2 = find_forwarder; [value performSelector:@selector(alloc)]; }},
    {"hook", CALLS, [] { _objc_load_callback = loaded; open_copy_of("loading.so"); }},
    {"hook", WAITS, [] { _objc_load_callback = loaded; open_copy_of("loading.so"); }, USES_LOADER},
    {"hook", ANYTHING, load_through_the_hook, USES_WEAK | USES_LOADER},
    {"once", ANYTHING, [] { static intptr_t once; graft_once(&once, nullptr, [](void *) { reach("once"); }); }},
    // clang-format on
};

static unsigned avoided;

// Enough steps to take every stripe of every lock, so that one left held would be met.
static void use_everything()
{
    workload_avoid(avoided | USES_LOADER | USES_FORK | USES_CLASS_HOOK);
    workload_run(0, 1, 250);
    if (!(avoided & USES_LOADER))
        open_copy_of("edition.so");
}

static void wait_for_a_thread()
{
    on_another_thread(^{
        use_everything();
    });
}

static void throw_something() { throw 1; }

static void try_case(size_t index, int what)
{
    fprintf(stderr, "case %zu (%s), action %d\n", index, cases[index].place, what);
    alarm(60);
    action = what == CALLS ? use_everything : what == WAITS ? wait_for_a_thread : throw_something;
    armed = cases[index].place;
    avoided = cases[index].avoids;
    bool caught = false;
    try {
        cases[index].cause();
    } catch (int) {
        caught = true;
    }
    CHECK(armed == NULL && caught == (what == THROWS));
    avoided = 0;
    if (caught)
        wait_for_a_thread();
}

// Where calling back is forbidden, it is reported and does not hang.
static void try_forbidden()
{
    action = [] { objc_loadWeak(&slot); };
    objc_initWeak(&slot, value);
    CHECK_FATAL("deadlock", armed = "retainWeakReference", objc_loadWeak(&slot));
    objc_destroyWeak(&slot);

    CHECK_FATAL("deadlock", objc_addLoadImageFunc([](const struct mach_header *) { new_class(); }));
}

int main()
{
    workload_begin();
    workload_initialize_classes();
    owner = [Subject new];
    value = [Subject new];
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        for (int what = CALLS; what <= THROWS; what *= 2)
            if (cases[index].may & what)
                CHECK_CHILD(0, "", try_case(index, what));
    try_forbidden();
}
