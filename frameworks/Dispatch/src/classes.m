// Makes libdispatch's objects Objective-C objects. The first word of each points to a table of C
// functions. Our patch leaves room at the start of every table, and a class is built there at load.
// Its methods count references with libdispatch, so C and ARC may share an object.

#import <dispatch/dispatch.h>
#import <objc/NSObject.h>
#import <objc/objc-exception.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>

#import "start.h"

#define HIDDEN __attribute__((visibility("hidden")))

void libdispatch_init(void);
id _os_object_retain(id object);
void _os_object_release(id object);
unsigned long _os_object_retain_count(id object);
bool _os_object_retain_weak(id object);
bool _os_object_allows_weak_reference(id object);
const void *dispatch_data_get_flattened_bytes_4libxpc(dispatch_data_t data);
extern void *(*_dispatch_begin_NSAutoReleasePool)(void);
extern void (*_dispatch_end_NSAutoReleasePool)(void *);

// Each table: its name, its superclass's, and its protocol.
#define FOR_EACH_TABLE(X) \
    X(queue, object, @protocol(OS_dispatch_queue)) \
    X(queue_serial, queue, @protocol(OS_dispatch_queue_serial)) \
    X(queue_main, queue_serial, @protocol(OS_dispatch_queue_main)) \
    X(queue_runloop, queue_serial, nil) \
    X(queue_concurrent, queue, @protocol(OS_dispatch_queue_concurrent)) \
    X(queue_global, queue, @protocol(OS_dispatch_queue_global)) \
    X(queue_mgr, queue, nil) \
    X(workloop, queue, nil) \
    X(queue_attr, object, @protocol(OS_dispatch_queue_attr)) \
    X(semaphore, object, @protocol(OS_dispatch_semaphore)) \
    X(group, object, @protocol(OS_dispatch_group)) \
    X(source, object, @protocol(OS_dispatch_source)) \
    X(io, object, @protocol(OS_dispatch_io)) \
    X(operation, object, nil) \
    X(disk, object, nil) \
    X(data, object, @protocol(OS_dispatch_data))

#define DECLARE_TABLE(name, superclass, protocol) \
    extern HIDDEN void *name##_table[] __asm__("__OS_dispatch_" #name "_vtable");
FOR_EACH_TABLE(DECLARE_TABLE)

static void *object_table[OBJC_MAX_CLASS_SIZE / sizeof(void *)];

static void define_class(void *table, void *metaclass, const char *name, void *superclass,
                         Protocol *protocol)
{
    Class cls = objc_initializeClassPair(superclass, name, table, metaclass);
    if (protocol)
        class_addProtocol(cls, protocol);
    objc_registerClassPair(cls);
}

#define DEFINE_CLASS(name, superclass, protocol) \
    static void *name##_metaclass[OBJC_MAX_CLASS_SIZE / sizeof(void *)]; \
    define_class(name##_table, name##_metaclass, "OS_dispatch_" #name, superclass##_table, \
                 protocol);

static void add_method(void *cls, const char *name, const char *types, void *function)
{
    class_addMethod(cls, sel_registerName(name), (IMP)function, types);
}

static void count_with_libdispatch(void *cls)
{
    add_method(cls, "retain", "@16@0:8", _os_object_retain);
    add_method(cls, "release", "Vv16@0:8", _os_object_release);
    add_method(cls, "retainCount", "Q16@0:8", _os_object_retain_count);
    add_method(cls, "retainWeakReference", "B16@0:8", _os_object_retain_weak);
    add_method(cls, "allowsWeakReference", "B16@0:8", _os_object_allows_weak_reference);
}

// Foundation later makes NSData this class's superclass, so it can inherit nothing from ours.
static void make_data_like_nsdata(void)
{
    count_with_libdispatch(data_table);
    add_method(data_table, "length", "Q16@0:8", dispatch_data_get_size);
    add_method(data_table, "bytes", "r^v16@0:8", dispatch_data_get_flattened_bytes_4libxpc);
    add_method(data_table, "copyWithZone:", "@24@0:8^v16", _os_object_retain);
}

__attribute__((used)) static const char *const anchor = &dispatch_start_anchor;

void dispatch_start(void)
{
    static bool has_started;
    if (has_started)
        return;
    has_started = true;
    libdispatch_init();
    _dispatch_begin_NSAutoReleasePool = objc_autoreleasePoolPush;
    _dispatch_end_NSAutoReleasePool = objc_autoreleasePoolPop;

    void *root_table = objc_lookUpClass("NSObject");
    if (!root_table)
        return;
    DEFINE_CLASS(object, root, @protocol(OS_dispatch_object))
    count_with_libdispatch(object_table);
    FOR_EACH_TABLE(DEFINE_CLASS)
    make_data_like_nsdata();
}

// Clears the weak references and associations of a dying object. A static C program has no classes.
HIDDEN void _dispatch_destruct_instance(id object)
{
    if (object_table[0])
        objc_destructInstance(object);
}

// An exception must not pass through libdispatch, which would leave the queue locked for ever.
HIDDEN void _dispatch_client_callout(void *context, dispatch_function_t function)
{
    @try {
        function(context);
    } @catch (...) {
        objc_terminate();
    }
}

HIDDEN void _dispatch_client_callout2(void *context, size_t index, void (*function)(void *, size_t))
{
    @try {
        function(context, index);
    } @catch (...) {
        objc_terminate();
    }
}
