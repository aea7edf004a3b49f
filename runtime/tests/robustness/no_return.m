// A resolver, a hook or a -retain may leave by longjmp, or yield as a coroutine. The runtime then
// works as before, and asks the same question again.
// LEVELS: -O2

#import "classes.h"
#import <setjmp.h>
#import <ucontext.h>

static jmp_buf script_error;
static void (^answer)(void);
static int questions;

static void ask(void)
{
    questions++;
    if (answer)
        answer();
}

@interface Bridge : NSObject
@property (retain) id value;
@end

@implementation Bridge
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    ask();
    return NO;
}
- (id)retain
{
    ask();
    return [super retain];
}
@end

static BOOL hook(const char *name, Class *found)
{
    ask();
    return NO;
}

// The padding is left alone, so a dead frame's contents stay in it.
__attribute__((noinline)) static void at_depth(size_t depth, void (^block)(void))
{
    char padding[depth + 1];
    __asm__ volatile("" : : "r"(padding) : "memory");
    block();
    __asm__ volatile("" : : "r"(padding) : "memory");
}

__attribute__((noinline)) static void scribble(void)
{
    char text[16384];
    memset(text, 'A', sizeof text);
    __asm__ volatile("" : : "r"(text) : "memory");
}

static void check_leaving(void (^question)(void))
{
    static const size_t depths[] = {0,     0,     4000,  8000,  12000, 16000,
                                    20000, 24000, 28000, 32000, 36000, 0};
    answer = ^{
        longjmp(script_error, 1);
    };
    for (size_t i = 0; i < sizeof depths / sizeof *depths; i++) {
        questions = 0;
        if (!setjmp(script_error))
            at_depth(depths[i], question);
        CHECK_EQUAL(questions, 1);
    }
    scribble();
    answer = nil;
    question();
    CHECK_EQUAL(questions, 2);
}

static void check_no_recursion(void (^question)(void))
{
    questions = 0;
    answer = ^{
        question(), question();
    };
    question();
    CHECK_EQUAL(questions, 1);
    answer = nil;
}

static void resolve_scripted(void) { class_getInstanceMethod([Bridge class], @selector(scripted)); }

// Two coroutines stop inside the same question. The first goes on first, and the second never does.
static void check_coroutines(void)
{
#if defined(__GLIBC__) && !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
    enum { STACK_SIZE = 256 * 1024 };
    static ucontext_t host, coroutines[2];
    static int running;
    answer = ^{
        swapcontext(&coroutines[running], &host);
    };
    questions = 0;
    void *stacks[2];
    for (running = 0; running < 2; running++) {
        ucontext_t *coroutine = &coroutines[running];
        getcontext(coroutine);
        stacks[running] =
            mmap(NULL, STACK_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        coroutine->uc_stack = (stack_t){.ss_sp = stacks[running], .ss_size = STACK_SIZE};
        coroutine->uc_link = &host;
        makecontext(coroutine, resolve_scripted, 0);
        swapcontext(&host, coroutine);
    }
    CHECK_EQUAL(questions, 2);
    munmap(stacks[1], STACK_SIZE);
    answer = nil;
    resolve_scripted();
    swapcontext(&host, &coroutines[0]);
    munmap(stacks[0], STACK_SIZE);
    resolve_scripted();
    CHECK_EQUAL(questions, 4);
#endif
}

int main(void)
{
    void (^resolve)(void) = ^{
        resolve_scripted();
    };
    check_leaving(resolve);
    check_no_recursion(resolve);
    check_coroutines();

    objc_hook_getClass previous;
    objc_setHook_getClass(hook, &previous);
    void (^find)(void) = ^{
        CHECK(!objc_getClass("Scripted"));
    };
    check_leaving(find);
    check_no_recursion(find);

    static Bridge *bridge;
    bridge = [Bridge new];
    bridge.value = bridge;
    @autoreleasepool {
        check_leaving(^{
            CHECK(bridge.value == bridge);
        });
    }
}
