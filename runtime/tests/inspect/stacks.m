// Stacks name methods from the runtime's own tables, since this program is stripped.
// FLAGS: -s -fno-optimize-sibling-calls -pthread

#import "check.h"
#import <graft/inspect.h>
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>
#import <pthread.h>

static void (*action)(id);

@interface Walker : NSObject
@end

@interface Walker (Absent)
- (void)vanish;
- (void)added;
@end

@implementation Walker
- (void)inner
{
    action(self);
}
@end

@implementation Walker (Far)
+ (void)outer
{
    Walker *walker = [self new];
    [walker added];
    [walker release];
}
@end

static void added(Walker *self, SEL _cmd __attribute__((unused))) { [self inner]; }

#define METHODS " -[Walker inner] + *\n* -[Walker added] + *\n* +[Walker(Far) outer] + "

static void walk(void (*function)(id))
{
    action = function;
    [Walker outer];
}

static void print(id object __attribute__((unused))) { graft_print_stack(stderr); }
static void throw_it(id object) { @throw object; }
static void send_unknown(id object) { [object vanish]; }

// That is found out with the runtime's lock held.
static void use_unknown_class(id object __attribute__((unused)))
{
    objc_registerClassPair((Class)calloc(1, 256));
}

__attribute__((noinline)) static void check_columns(id object __attribute__((unused)))
{
    void *addresses[] = {__builtin_return_address(0), (void *)8};
    char **lines = graft_copy_stack_symbols(addresses, 2), expected[200];
    char *method = (char *)class_getMethodImplementation([Walker class], @selector(inner));
    snprintf(expected, sizeof expected, "0   %-35s 0x%016lx -[Walker inner] + %td", "program",
             (unsigned long)addresses[0], (char *)addresses[0] - method);
    CHECK_STRING(lines[0], expected);
    CHECK_STRING(lines[1], "1   ???                                 0x0000000000000008 ??? + 8");
    free(lines);
}

static void *print_on_thread(void *unused)
{
    walk(print);
    return unused;
}

static void print_on_small_stack(void)
{
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 128 * 1024);
    CHECK(pthread_create(&thread, &attributes, print_on_thread, NULL) == 0);
    pthread_join(thread, NULL);
}

int main(void)
{
    class_addMethod([Walker class], @selector(added), (IMP)added, "v@:");
    walk(check_columns);
    CHECK(graft_copy_stack_symbols(NULL, 0) == NULL);
    CHECK_LOGS("0   program *\n1   program *" METHODS, walk(print));
    CHECK_FATAL("uncaught exception of class Walker*" METHODS, walk(throw_it));
    CHECK_FATAL("-[Walker vanish]: unrecognized selector*" METHODS, walk(send_unknown));
    CHECK_FATAL("unknown class*" METHODS, walk(use_unknown_class));
    CHECK_LOGS(METHODS, print_on_small_stack());
}
