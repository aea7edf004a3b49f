// The run loop beneath NSRunLoop and CFRunLoop.
//
// A loop has modes, and a mode has one sorted list for each kind of item. An item is a part of its
// owner, such as an NSTimer, which each mode that holds it retains. One lock guards all loops and
// items. It is never held while an owner is called or released, so any thread may do anything.

#import <Foundation/NSRunLoop.h>
#import <Foundation/NSTimer.h>
#include <stdatomic.h>
#include <stdbool.h>

@class NSThread;

typedef enum {
    RUN_LOOP_TIMER,
    RUN_LOOP_SOURCE,
    RUN_LOOP_OBSERVER,
    RUN_LOOP_PERFORMER,
    RUN_LOOP_WATCHER,
    RUN_LOOP_KINDS
} run_loop_kind_t;

// These two have Core Foundation's values.
typedef enum {
    RUN_LOOP_ENTRY = 1,
    RUN_LOOP_BEFORE_TIMERS = 2,
    RUN_LOOP_BEFORE_SOURCES = 4,
    RUN_LOOP_BEFORE_WAITING = 32,
    RUN_LOOP_AFTER_WAITING = 64,
    RUN_LOOP_EXIT = 128
} run_loop_activity_t;

typedef enum {
    RUN_LOOP_GOES_ON,
    RUN_LOOP_FINISHED,
    RUN_LOOP_STOPPED,
    RUN_LOOP_TIMED_OUT,
    RUN_LOOP_HANDLED_SOURCE
} run_loop_result_t;

typedef enum {
    RUN_LOOP_UNTIL_LIMIT,
    RUN_LOOP_UNTIL_SOURCE,
    RUN_LOOP_UNTIL_SOURCE_OR_TIMER
} run_loop_until_t;

@protocol GraftRunLoopOwner <NSObject>
// The item's turn has come. Returns whether that counts as handling a source.
- (BOOL)_fireForActivity:(run_loop_activity_t)activity;
@optional
// Sent to the owners of sources.
- (void)_didJoinLoop:(NSRunLoop *)loop mode:(NSString *)mode;
- (void)_didLeaveLoop:(NSRunLoop *)loop mode:(NSString *)mode;
@end

typedef struct {
    id<GraftRunLoopOwner> owner;
    run_loop_kind_t kind;
    double rank;     // The order of calls. For a timer, the monotonic time when it is due.
    uint64_t serial; // Among equal ranks, first come is first served.
    atomic_bool invalid;
    bool firing;
    // A performer that was given an order. It can be cancelled, and does not keep the loop awake.
    bool is_ordered;
    struct run_loop_mode **modes;
    size_t mode_count;
} run_loop_item_t;

typedef struct {
    run_loop_item_t **items;
    size_t count, capacity;
} run_loop_list_t;

typedef struct run_loop_mode {
    struct run_loop_mode *next;
    NSRunLoop *loop;
    NSString *name;
    bool is_common; // Also true of the stand-in named NSRunLoopCommonModes, which never runs.
    run_loop_list_t lists[RUN_LOOP_KINDS];
} run_loop_mode_t;

@interface NSRunLoop () {
  @public
    run_loop_mode_t *_modes; // A mode lives as long as its loop.
    run_loop_mode_t *_Atomic _running;
    atomic_bool _stopped, _waiting;
    bool _isMain, _drainsMainQueue, _closed;
    int _wakeDescriptor;
    unsigned long _polls;
}
+ (NSRunLoop *)_runLoopForThread:(NSThread *)thread;
- (run_loop_result_t)_runMode:(NSString *)mode
                      seconds:(NSTimeInterval)seconds
                        until:(run_loop_until_t)until;
- (void)_wakeUp;
- (void)_stop;
@end

@interface NSTimer () <GraftRunLoopOwner>
@property (retain) id userInfo;
- (run_loop_item_t *)_item;
@end

double GraftRunLoopNow(void);

void GraftRunLoopAdd(NSRunLoop *loop, run_loop_item_t *item, NSString *mode);
void GraftRunLoopRemove(NSRunLoop *loop, run_loop_item_t *item, NSString *mode);
bool GraftRunLoopContains(NSRunLoop *loop, run_loop_item_t *item, NSString *mode);
void GraftRunLoopAddCommonMode(NSRunLoop *loop, NSString *name);
NSArray<NSString *> *GraftRunLoopModes(NSRunLoop *loop);

// Takes the item out of all modes for good. False if it was invalid already.
bool GraftRunLoopInvalidate(run_loop_item_t *item);

// The owners of a mode's items of one kind, in order. For a nil name, those of every mode.
NSArray *GraftRunLoopOwners(NSRunLoop *loop, NSString *name, run_loop_kind_t kind);

#pragma GCC visibility push(hidden)

// NULL if nothing was ever added to a mode of that name.
run_loop_mode_t *run_loop_find_mode(NSRunLoop *loop, NSString *name);
size_t run_loop_count(run_loop_mode_t *mode, run_loop_kind_t kind);
bool run_loop_has_urgent_performer(run_loop_mode_t *mode);
void run_loop_set_rank(run_loop_item_t *item, double rank);

// When the mode's next timer is due, or infinity.
double run_loop_next_timer(run_loop_mode_t *mode);

// Fires the items of a kind whose rank is at most `limit`, and that are not firing already.
// Returns whether any of them said YES.
bool run_loop_fire(run_loop_mode_t *mode, run_loop_kind_t kind, double limit,
                   run_loop_activity_t activity);

// Empties the loop of a thread that has ended. Nothing can be added afterwards.
void run_loop_close(NSRunLoop *loop);
void run_loop_free_modes(NSRunLoop *loop);

// One wait for the watchers of a mode, and for up to two descriptors of the loop itself.
typedef struct run_loop_poll run_loop_poll_t;
run_loop_poll_t *run_loop_poll_prepare(run_loop_mode_t *mode, int wake, int main_queue);
bool run_loop_poll_is_immediate(run_loop_poll_t *poll);
void run_loop_poll_wait(run_loop_poll_t *poll, double seconds);
bool run_loop_poll_main_queue_is_ready(run_loop_poll_t *poll);
bool run_loop_poll_deliver(run_loop_poll_t *poll);

#pragma GCC visibility pop
