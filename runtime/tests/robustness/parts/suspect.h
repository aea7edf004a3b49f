// The program that users' tools are tried on. Its argument says whether to behave, or which
// fault to commit; with none, the test runs it again in each way.

#import "threads.h"
#import "workload.h"
#import <objc/objc-internal.h>
#import <sched.h>

// The only type of its size, so that a report's byte count names it.
@interface Victim : NSObject {
  @public
    long field;
    id weak;
    char padding[1208];
}
@end
@implementation Victim
@end

static char key;
static id lasting;

// Everything that the runtime stores beside an object.
static id with_side_data(Victim *object)
{
    objc_initWeak(&object->weak, object);
    objc_setAssociatedObject(object, &key, object, OBJC_ASSOCIATION_ASSIGN);
    @autoreleasepool {
        for (int i = 0; i < 70000; i++)
            [object retain];
        @synchronized(object) {
            [object autorelease];
        }
    }
    return object;
}

// As key-value observing does. Only the isa tells the sender of the new class.
static void change_class_under_a_sender(void)
{
    id object = [NSObject new];
    [object hash];
    on_threads(2, ^(int number) {
        if (number == 0) {
            Class cls = objc_allocateClassPair([NSObject class], "Observed", 0);
            objc_registerClassPair(cls);
            object_setClass(object, cls);
            return;
        }
        while (object_getClass(object) == [NSObject class])
            sched_yield();
        [object hash];
    });
    [object release];
}

// Valgrind calls a block possibly lost if the only pointers to it are into its middle.
static void leave_made_things(void)
{
    objc_property_attribute_t attribute = {"T", "@"};
    Protocol *protocol = objc_allocateProtocol("Left");
    protocol_addMethodDescription(protocol, sel_registerName("left"), "@@:", YES, YES);
    protocol_addProperty(protocol, "left", &attribute, 1, YES, YES);
    objc_registerProtocol(protocol);

    Class cls = objc_allocateClassPair([Victim class], "Left", 8);
    IMP imp = imp_implementationWithBlock(^(id self) {
        return protocol;
    });
    class_addIvar(cls, "left", 8, 3, "@");
    class_addMethod(cls, sel_registerName("left"), imp, "@@:");
    class_addProperty(cls, "left", &attribute, 1);
    class_addProtocol(cls, protocol);
    objc_registerClassPair(cls);
    [[objc_duplicateClass(cls, "Twin", 0) new] release];
    [objc_duplicateClass([Victim class], "CompiledTwin", 0) hash];
}

static void behave(void)
{
    change_class_under_a_sender();
    workload_begin();
    on_threads(4, ^(int worker) {
        workload_run(worker, 1, 200);
    });
    workload_end();

    // At exit these can be reached only through the runtime, and are no leaks.
    lasting = [NSObject new];
    objc_setAssociatedObject(lasting, &key, [Victim new], OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject([Victim class], &key, [Victim new], OBJC_ASSOCIATION_RETAIN);
    objc_autoreleasePoolPush();
    for (int i = 0; i < 3; i++)
        [[[[Victim new] autorelease] retain] autorelease];
    [objc_allocateClassPair([Victim class], "Unregistered", 0) hash];
    leave_made_things();
}

static void misbehave(const char *fault)
{
    Victim *victim = [Victim new];
    if (strcmp(fault, "leak") == 0) {
        with_side_data(victim);
    } else if (strcmp(fault, "race") == 0) {
        // They take turns, unseen by the tool: it can miss two writes at the very same instant.
        __block int turn = 0;
        on_threads(2, ^(int number) {
            while (__atomic_load_n(&turn, __ATOMIC_RELAXED) != number)
                sched_yield();
            victim->field = number;
            __atomic_store_n(&turn, 1, __ATOMIC_RELAXED);
        });
    } else if (strcmp(fault, "send") == 0) {
        [victim release];
        [victim hash];
    } else if (strcmp(fault, "release") == 0) {
        [victim release];
        [victim release];
    } else {
        [victim release];
        fprintf(stderr, "%ld\n", victim->field);
    }
}

static void try_the_tool(void);

int main(int argc, char **argv)
{
    if (argc == 1)
        try_the_tool();
    else if (strcmp(argv[1], "behave") == 0)
        behave();
    else // On a thread, whose stack is gone by the time that a leak checker looks for references.
        on_another_thread(^{
            misbehave(argv[1]);
        });
}

#define RUN(...) execlp(__VA_ARGS__, (char *)NULL), perror("exec"), _exit(127)
