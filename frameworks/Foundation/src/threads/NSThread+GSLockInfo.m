// Finds deadlocks among traced locks: a wait that leads, from holder to holder, back to its thread.

#import <Foundation/NSMapTable.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>

// From each lock to the thread that holds it, and from each thread to the lock that it waits for.
// Such a graph has no cycle, since the wait that would close one is refused.
static NSMapTable *graph(void)
{
    static NSMapTable *edges;
    if (!edges)
        edges = NSCreateMapTable(NSNonOwnedPointerMapKeyCallBacks,
                                 NSNonOwnedPointerMapValueCallBacks, 0);
    return edges;
}

@implementation NSThread (GSLockInfo)

- (NSString *)mutexWait:(id)mutex
{
    @synchronized(NSThread.class) {
        id end = mutex;
        while (end && end != self)
            end = NSMapGet(graph(), end);
        if (!end) {
            NSMapInsert(graph(), self, mutex);
            return nil;
        }
    }
    return [NSString stringWithFormat:@"Deadlock: %@ would wait for %@ for ever", self, mutex];
}

- (NSString *)mutexHold:(id)mutex
{
    @synchronized(NSThread.class) {
        NSMapRemove(graph(), self);
        NSMapInsert(graph(), mutex, self);
    }
    return nil;
}

- (NSString *)mutexDrop:(id)mutex
{
    @synchronized(NSThread.class) {
        bool is_held = NSMapGet(graph(), mutex);
        NSMapRemove(graph(), mutex);
        return is_held ? nil : @"A lock was dropped that no thread held";
    }
}

@end
