// What an operation and its queue know of each other.

#import <Foundation/NSOperation.h>

@interface NSOperation () {
  @package
    // These belong to the queue, under its lock.
    NSOperation *_earlier, *_later;
    uint64_t _ticket;
    enum { OPERATION_WAITING, OPERATION_LISTED_AS_READY, OPERATION_LAUNCHED } _placement;
    int _readyList;
    BOOL _isBarrier;
}
// Makes the queue the operation's own, or raises if it has or had one.
- (void)_claimForQueue:(NSOperationQueue *)queue;
- (void)_releaseClaim;
@end

@interface NSOperationQueue ()
// The operation's readiness or priority may have changed.
- (void)_reconsider:(NSOperation *)operation;
- (void)_operationDidFinish:(NSOperation *)operation;
@end

// The global dispatch queue of that quality.
__attribute__((visibility("hidden"))) dispatch_queue_t operation_pool(NSQualityOfService quality);
