// Threads whose +initialize methods wait for each other are reported, and a mere chain is not.

#import "threads.h"
#import <objc/NSObject.h>
#import <objc/runtime.h>

static const char *const names[] = {"Rock", "Paper", "Scissors"};
static const char *needs[3];
static pthread_barrier_t all_inside;

@interface Player : NSObject
@end
@implementation Player
+ (void)initialize
{
    for (int i = 0; i < 3; i++) {
        if (strcmp(class_getName(self), names[i]) == 0) {
            pthread_barrier_wait(&all_inside);
            if (needs[i])
                [objc_getClass(needs[i]) hash];
        }
    }
}
@end

static void play(int players, bool closed)
{
    alarm(60);
    for (int i = 0; i < players; i++) {
        objc_registerClassPair(objc_allocateClassPair([Player class], names[i], 0));
        needs[i] = i + 1 < players ? names[i + 1] : closed ? names[0] : NULL;
    }
    pthread_barrier_init(&all_inside, NULL, players);
    on_threads(players, ^(int number) {
        [objc_getClass(names[number]) hash];
    });
}

int main(void)
{
    for (int players = 2; players <= 3; players++) {
        for (int i = 0; i < players; i++)
            CHECK_FATAL(names[i], play(players, true));
        CHECK_CHILD(0, "", play(players, false));
    }
}
