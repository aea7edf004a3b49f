#import "paths.h"

#import "classes.h"

static signature_t signature;
static const char *path;
static id expected_self;
static SEL selector;
static int arrivals;

void check_value(bool intact, int position)
{
    if (!intact)
        check_fail(__FILE__, __LINE__, "%s, %s: value %d changed", signature.name, path, position);
}

void arrived(id self, SEL _cmd)
{
    check_value(self == expected_self, 1);
    check_value(_cmd == selector, 2);
    arrivals++;
}

// Overwrites every register that carries an argument, as any +initialize or resolver may.
static void spoil_registers(void)
{
#ifdef __x86_64__
    __asm__ volatile(".irp r, ax, di, si, dx, cx, 8, 9; mov $-1, %%r\\r; .endr\n"
                     ".irp n, 0, 1, 2, 3, 4, 5, 6, 7; pcmpeqd %%xmm\\n, %%xmm\\n; .endr"
                     :
                     :
                     : "rax", "rdi", "rsi", "rdx", "rcx", "r8", "r9");
    if (__builtin_cpu_supports("avx"))
        __asm__ volatile("vzeroall");
#else
    __asm__ volatile(
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7; mov x\\n, #-1; movi v\\n\\().16b, #255; .endr\n"
        "mov x8, #-1"
        :
        :
        : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8");
#endif
}

// Has no method of the signature until a path gives it one.
@interface Spoiler : NSObject
@end

static bool resolves;
static id target;

@implementation Spoiler
+ (void)initialize
{
    spoil_registers();
}

+ (BOOL)resolveInstanceMethod:(SEL)missing
{
    if (resolves)
        class_addMethod(self, missing, signature.method, "");
    spoil_registers();
    return resolves;
}

+ (BOOL)resolveClassMethod:(SEL)missing
{
    if (resolves)
        class_addMethod(metaclass_of(self), missing, signature.method, "");
    spoil_registers();
    return resolves;
}

- (id)forwardingTargetForSelector:(SEL)missing
{
    spoil_registers();
    return target;
}
@end

typedef struct {
    IMP send, super, super2, invoke, forward;
} messengers_t;

// A program calls the copy of a messenger that is linked into it; dlsym finds the library's.
#define FIND(name) (exported ? (IMP)dlsym(RTLD_DEFAULT, #name) : (IMP)name)

static messengers_t find_messengers(bool exported)
{
    messengers_t found = {FIND(objc_msgSend), FIND(objc_msgSendSuper), FIND(objc_msgSendSuper2),
                          FIND(method_invoke), FIND(_objc_msgForward)};
#ifdef __x86_64__
    if (signature.kind == STRET)
        found = (messengers_t){FIND(objc_msgSend_stret), FIND(objc_msgSendSuper_stret),
                               FIND(objc_msgSendSuper2_stret), FIND(method_invoke_stret),
                               FIND(_objc_msgForward_stret)};
    if (signature.kind == FPRET)
        found.send = FIND(objc_msgSend_fpret);
    if (signature.kind == FP2RET)
        found.send = FIND(objc_msgSend_fp2ret);
#endif
    return found;
}

// The first call misses the cache, and the second hits it.
static void call_twice(IMP function, void *first, void *second, id receiver)
{
    expected_self = target ? target : receiver;
    arrivals = 0;
    signature.call(function, first, second);
    signature.call(function, first, second);
    CHECK_EQUAL(arrivals, 2);
}

// A class that is not yet initialized, with or without the method.
static Class fresh_class(Class superclass, IMP method)
{
    static int serial;
    char name[20];
    snprintf(name, sizeof name, "Fresh%d", serial++);
    Class cls = make_class(superclass, name);
    if (method) {
        class_addMethod(cls, selector, method, "");
        class_addMethod(metaclass_of(cls), selector, method, "");
    }
    return cls;
}

static void send_each_way(const char *name, messengers_t messengers, IMP method)
{
    path = name;
    id object = class_createInstance(fresh_class(COMPILED(Spoiler), method), 0);
    call_twice(messengers.send, object, selector, object);

    // The receiver's own class overrides the method, and a send to super must pass it by.
    for (int second_form = 0; second_form < 2; second_form++) {
        Class above = fresh_class(COMPILED(Spoiler), method), own = fresh_class(above, (IMP)abort);
        struct objc_super super = {class_createInstance(own, 0), second_form ? own : above};
        call_twice(second_form ? messengers.super2 : messengers.super, &super, selector,
                   super.receiver);
    }

    if (!target) {
        Class cls = fresh_class(COMPILED(Spoiler), method);
        call_twice(messengers.send, cls, selector, cls);
    }
}

static void to_tagged_pointers(messengers_t messengers)
{
    static Class cls;
    objc_tag_index_t tags[] = {(objc_tag_index_t)3, (objc_tag_index_t)20};
    if (!cls)
        cls = fresh_class(COMPILED(Spoiler), NULL);
    class_addMethod(cls, selector, signature.method, "");
    path = "tagged";
    for (int i = 0; i < 2; i++) {
        _objc_registerTaggedPointerClass(tags[i], cls);
        id tagged = _objc_makeTaggedPointer(tags[i], 42);
        call_twice(messengers.send, tagged, selector, tagged);
    }
}

static void to_the_handler(messengers_t messengers)
{
    bool in_memory = messengers.forward != (IMP)dlsym(RTLD_DEFAULT, "_objc_msgForward");
    void *method = (void *)signature.method;
    objc_setForwardHandler(in_memory ? (void *)abort : method, in_memory ? method : (void *)abort);
    send_each_way("forward handler", messengers, NULL);
    id object = [Spoiler new];
    call_twice(messengers.forward, object, selector, object);
}

static void check_paths(messengers_t messengers)
{
    send_each_way("method", messengers, signature.method);
    to_tagged_pointers(messengers);

    resolves = true;
    send_each_way("resolver", messengers, NULL);
    resolves = false;

    id owner = class_createInstance(fresh_class(COMPILED(Spoiler), signature.method), 0);
    path = "method_invoke";
    call_twice(messengers.invoke, owner, class_getInstanceMethod([owner class], selector), owner);

    target = owner;
    send_each_way("forwarding target", messengers, NULL);
    target = nil;

    // A handler cannot be taken back.
    CHECK_CHILD(0, "", to_the_handler(messengers));
}

void check_every_path(signature_t checked)
{
    signature = checked;
    selector = sel_registerName(signature.name);
    check_paths(find_messengers(false));
    check_paths(find_messengers(true));
}
