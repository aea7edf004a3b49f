// Watchers, through which Base's ports, streams and file handles, and GNUstep's GUI, get their
// input; and the poll that waits for them.

#import "pooled_memory.h"
#import "run_loop.h"
#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <Foundation/NSPort.h>
#include <math.h>
#include <poll.h>
#include <sys/eventfd.h>

enum { WAKE_SLOT, MAIN_QUEUE_SLOT, FIRST_WATCHER_SLOT };

@interface NSObject (GraftPortDescriptors)
- (void)getFds:(NSInteger *)descriptors count:(NSInteger *)count;
@end

@interface GraftRunLoopWatcher : NSObject <GraftRunLoopOwner> {
  @public
    run_loop_item_t _item;
    RunLoopEventType _type;
    void *_data;
    id _receiver; // Retained only if it is a port that -addPort:forMode: added.
    BOOL _retainsReceiver;
    NSUInteger _additions;
}
@end

@implementation GraftRunLoopWatcher

- (BOOL)_fireForActivity:(run_loop_activity_t)activity
{
    [_receiver receivedEvent:_data
                        type:_type
                       extra:_data
                     forMode:NSRunLoop.currentRunLoop.currentMode];
    return YES;
}

- (void)dealloc
{
    if (_retainsReceiver)
        [_receiver release];
    [super dealloc];
}

@end

// It lives in the autorelease pool of one pass of the loop.
struct run_loop_poll {
    run_loop_mode_t *mode;
    unsigned long number;
    NSMutableData *slots;
    NSMutableArray *watchers; // One for each slot from FIRST_WATCHER_SLOT on.
    NSMutableArray *triggered;
};

static void add_slot(run_loop_poll_t *poll, GraftRunLoopWatcher *watcher, intptr_t fd, short events)
{
    [poll->slots appendBytes:&(struct pollfd){(int)fd, events, 0} length:sizeof(struct pollfd)];
    if (watcher)
        [poll->watchers addObject:watcher];
}

static void add_port_slots(run_loop_poll_t *poll, GraftRunLoopWatcher *watcher)
{
    if (![watcher->_receiver respondsToSelector:@selector(getFds:count:)])
        return;
    NSMutableData *buffer = [NSMutableData data];
    NSInteger room, count = 16;
    do {
        room = count;
        buffer.length = room * sizeof(NSInteger);
        [watcher->_receiver getFds:buffer.mutableBytes count:&count];
    } while (count > room);
    for (NSInteger i = 0; i < count; i++)
        add_slot(poll, watcher, ((const NSInteger *)buffer.bytes)[i], POLLIN);
}

static void add_watcher(run_loop_poll_t *poll, GraftRunLoopWatcher *watcher)
{
    static const short events[] = {[ET_RDESC] = POLLIN, [ET_WDESC] = POLLOUT, [ET_EDESC] = POLLPRI};
    BOOL triggers = YES, blocks = watcher->_type != ET_TRIGGER;
    if ([watcher->_receiver respondsToSelector:@selector(runLoopShouldBlock:)])
        blocks = [watcher->_receiver runLoopShouldBlock:&triggers];
    if (!blocks && triggers)
        [poll->triggered addObject:watcher];
    else if (blocks && watcher->_type == ET_RPORT)
        add_port_slots(poll, watcher);
    else if (blocks && watcher->_type != ET_TRIGGER)
        add_slot(poll, watcher, (intptr_t)watcher->_data, events[watcher->_type]);
}

run_loop_poll_t *run_loop_poll_prepare(run_loop_mode_t *mode, int wake, int main_queue)
{
    run_loop_poll_t *poll = pooled_memory(sizeof *poll);
    *poll = (run_loop_poll_t){mode, ++mode->loop->_polls, [NSMutableData data], nil, nil};
    add_slot(poll, nil, wake, POLLIN);
    add_slot(poll, nil, main_queue, POLLIN);
    if (!run_loop_count(mode, RUN_LOOP_WATCHER))
        return poll;
    poll->watchers = [NSMutableArray array];
    poll->triggered = [NSMutableArray array];
    for (GraftRunLoopWatcher *watcher in GraftRunLoopOwners(mode->loop, mode->name,
                                                            RUN_LOOP_WATCHER))
        if (!watcher->_item.invalid)
            add_watcher(poll, watcher);
    return poll;
}

bool run_loop_poll_is_immediate(run_loop_poll_t *poll) { return poll->triggered.count > 0; }

void run_loop_poll_wait(run_loop_poll_t *poll, double seconds)
{
    struct pollfd *slots = poll->slots.mutableBytes;
    seconds = fmin(fmax(seconds, 0), 86400);
    struct timespec timeout = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
    ppoll(slots, poll->slots.length / sizeof *slots, &timeout, NULL);
    eventfd_t count;
    if (slots[WAKE_SLOT].revents)
        eventfd_read(slots[WAKE_SLOT].fd, &count);
}

bool run_loop_poll_main_queue_is_ready(run_loop_poll_t *poll)
{
    return ((const struct pollfd *)poll->slots.bytes)[MAIN_QUEUE_SLOT].revents != 0;
}

// After a nested run, what this poll found may have been consumed.
static bool is_fresh(run_loop_poll_t *poll) { return poll->number == poll->mode->loop->_polls; }

bool run_loop_poll_deliver(run_loop_poll_t *poll)
{
    bool handled = false;
    for (GraftRunLoopWatcher *watcher in poll->triggered)
        if (is_fresh(poll) && !watcher->_item.invalid)
            handled |= [watcher _fireForActivity:0];

    const struct pollfd *slots = (const struct pollfd *)poll->slots.bytes + FIRST_WATCHER_SLOT;
    NSUInteger count = poll->watchers.count;
    for (NSUInteger turn = 0; turn < count && is_fresh(poll); turn++) {
        NSUInteger i = (poll->number + turn) % count; // Each gets to be first.
        GraftRunLoopWatcher *watcher = poll->watchers[i];
        if (!slots[i].revents || watcher->_item.invalid)
            continue;
        [watcher->_receiver receivedEvent:watcher->_data
                                     type:watcher->_type
                                    extra:(void *)(intptr_t)slots[i].fd
                                  forMode:poll->mode->name];
        handled = true;
    }
    return handled;
}

@implementation NSRunLoop (Watching)

static GraftRunLoopWatcher *find_watcher(NSRunLoop *loop, void *data, RunLoopEventType type,
                                         NSString *mode)
{
    for (GraftRunLoopWatcher *watcher in GraftRunLoopOwners(loop, mode, RUN_LOOP_WATCHER))
        if (watcher->_data == data && watcher->_type == type)
            return watcher;
    return nil;
}

static GraftRunLoopWatcher *watch(NSRunLoop *loop, void *data, RunLoopEventType type, id receiver,
                                  NSString *mode)
{
    GraftRunLoopWatcher *watcher = find_watcher(loop, data, type, mode);
    if (watcher && watcher->_receiver == receiver) {
        watcher->_additions++;
        return watcher;
    }
    if (watcher)
        GraftRunLoopInvalidate(&watcher->_item);
    watcher = [[GraftRunLoopWatcher new] autorelease];
    watcher->_item.owner = watcher;
    watcher->_item.kind = RUN_LOOP_WATCHER;
    watcher->_data = data;
    watcher->_type = type;
    watcher->_receiver = receiver;
    watcher->_additions = 1;
    GraftRunLoopAdd(loop, &watcher->_item, mode);
    return watcher;
}

- (void)addEvent:(void *)data
            type:(RunLoopEventType)type
         watcher:(id<RunLoopEvents>)watcher
         forMode:(NSString *)mode
{
    if (type > ET_TRIGGER ||
        ![(id)watcher respondsToSelector:@selector(receivedEvent:type:extra:forMode:)])
        [NSException raise:NSInvalidArgumentException
                    format:@"%@ cannot watch events of type %d", watcher, type];
    @autoreleasepool {
        watch(self, data, type, watcher, mode ?: self.currentMode ?: NSDefaultRunLoopMode);
    }
}

- (void)removeEvent:(void *)data type:(RunLoopEventType)type forMode:(NSString *)mode all:(BOOL)all
{
    mode = mode ?: self.currentMode ?: NSDefaultRunLoopMode;
    @autoreleasepool {
        GraftRunLoopWatcher *watcher = find_watcher(self, data, type, mode);
        if (watcher && (all || --watcher->_additions == 0))
            GraftRunLoopInvalidate(&watcher->_item);
    }
}

- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode
{
    @autoreleasepool {
        GraftRunLoopWatcher *watcher = watch(self, port, ET_RPORT, port, mode);
        if (!watcher->_retainsReceiver)
            [port retain];
        watcher->_retainsReceiver = YES;
    }
}

- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode
{
    [self removeEvent:port type:ET_RPORT forMode:mode all:NO];
}

@end
