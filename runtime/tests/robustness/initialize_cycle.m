// Threads whose +initialize methods wait for each other are reported once, and all finish. A mere
// chain is not reported.
//
// RUN: OBJC_DEBUG_INITIALIZE_CYCLES=YES
// RUN: OBJC_DEBUG_INITIALIZE_CYCLES=NO silent
// RUN: OBJC_DEBUG_INITIALIZE_CYCLES=FATAL fatal

#import "threads.h"
#import <objc/NSObject.h>
#import <objc/runtime.h>
#import <stdatomic.h>

static const char *const names[] = {"Rock", "Paper", "Scissors"};
static int player_count;
static bool is_closed;
static pthread_barrier_t all_inside;
static atomic_bool is_ready[3];
static atomic_int early_uses;

@interface Player : NSObject
@end
@implementation Player
+ (int)number
{
    for (int i = 0; i < 3; i++)
        if (strcmp(class_getName(self), names[i]) == 0)
            return i;
    return -1;
}

+ (bool)isReady
{
    return is_ready[[self number]];
}

+ (void)initialize
{
    int number = [self number];
    if (number < 0)
        return;
    pthread_barrier_wait(&all_inside);
    if (is_closed || number + 1 < player_count)
        for (int use = 0; use < 2; use++)
            early_uses += ![objc_getClass(names[(number + 1) % player_count]) isReady];
    is_ready[number] = true;
}
@end

static void play(void)
{
    alarm(60);
    for (int i = 0; i < player_count; i++)
        objc_registerClassPair(objc_allocateClassPair([Player class], names[i], 0));
    pthread_barrier_init(&all_inside, NULL, player_count);
    on_threads(player_count, ^(int number) {
        CHECK([objc_getClass(names[number]) isReady]);
    });
    // Only the thread that closes the cycle is let through.
    CHECK(early_uses == (is_closed ? 2 : 0));
}

static void play_and_expect(bool is_reported)
{
    check_capture_t capture = check_capture_begin();
    play();
    const char *text = check_capture_end(capture);
    if (!is_reported) {
        CHECK_STRING(text, "");
        return;
    }
    const char *report = strstr(text, "a cycle of +initialize");
    CHECK(report && !strstr(report + 1, "a cycle of +initialize"));
    for (int i = 0; i < player_count; i++)
        CHECK(strstr(text, names[i]));
}

int main(int argc, char **argv)
{
    const char *mode = argc > 1 ? argv[1] : "";
    for (player_count = 2; player_count <= 3; player_count++) {
        is_closed = true;
        if (strcmp(mode, "fatal") == 0)
            CHECK_FATAL("a cycle of +initialize", play());
        else
            CHECK_CHILD(0, "", play_and_expect(strcmp(mode, "silent") != 0));
        is_closed = false;
        CHECK_CHILD(0, "", play_and_expect(false));
    }
}
