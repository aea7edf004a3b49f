// libdispatch's objects are Objective-C objects, with no Foundation in the program.
// FLAGS: -fobjc-arc

#import "check.h"
#import <dispatch/dispatch.h>
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>

@interface Witness : NSObject
@property (strong) dispatch_queue_t queue;
@property (strong) dispatch_semaphore_t gone;
@end

@implementation Witness
- (void)dealloc
{
    dispatch_semaphore_signal(_gone);
}
@end

static Witness *witness_for(dispatch_semaphore_t gone)
{
    Witness *witness = [Witness new];
    witness.gone = gone;
    return witness;
}

static void wait_for(dispatch_semaphore_t semaphore)
{
    CHECK(!dispatch_semaphore_wait(semaphore, dispatch_time(DISPATCH_TIME_NOW, 60 * NSEC_PER_SEC)));
}

static void each_kind_has_its_class(void)
{
    dispatch_queue_t queue = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
    CHECK_STRING(object_getClassName(queue), "OS_dispatch_queue_serial");
    CHECK([queue conformsToProtocol:@protocol(OS_dispatch_queue)]);
    CHECK([queue isKindOfClass:[NSObject class]]);
    CHECK_STRING(object_getClassName(dispatch_get_main_queue()), "OS_dispatch_queue_main");
    CHECK_STRING(object_getClassName(dispatch_get_global_queue(QOS_CLASS_UTILITY, 0)),
                 "OS_dispatch_queue_global");
    CHECK_STRING(object_getClassName(DISPATCH_QUEUE_CONCURRENT), "OS_dispatch_queue_attr");
    CHECK_STRING(object_getClassName(dispatch_group_create()), "OS_dispatch_group");
    CHECK_STRING(object_getClassName(dispatch_data_empty), "OS_dispatch_data");
}

static void arc_frees_a_queue_with_its_associations(void)
{
    dispatch_semaphore_t gone = dispatch_semaphore_create(0);
    __weak dispatch_queue_t weak;
    @autoreleasepool {
        Witness *owner = witness_for(gone);
        owner.queue = dispatch_queue_create("owned", DISPATCH_QUEUE_CONCURRENT);
        weak = owner.queue;
        objc_setAssociatedObject(owner.queue, &gone, witness_for(gone), OBJC_ASSOCIATION_RETAIN);
        CHECK_STRING(dispatch_queue_get_label(weak), "owned");
    }
    wait_for(gone);
    wait_for(gone);
    CHECK(weak == nil);
}

static void work_items_have_a_pool(void)
{
    dispatch_semaphore_t gone = dispatch_semaphore_create(0);
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
        __autoreleasing Witness *witness = witness_for(gone);
        (void)witness;
    });
    wait_for(gone);
}

static void a_cancelled_block_does_not_run(void)
{
    dispatch_queue_t queue = dispatch_queue_create("serial", NULL);
    dispatch_block_t skipped = dispatch_block_create(0, ^{
        note("skipped");
    });
    dispatch_block_cancel(skipped);
    dispatch_async(queue, skipped);
    dispatch_sync(queue, ^{
        note("run");
    });
    CHECK_NOTES("run");
}

static void throw_in_a_work_item(void)
{
    @try {
        dispatch_sync(dispatch_queue_create("serial", NULL), ^{
            @throw [NSObject new];
        });
    } @catch (id exception) {
        exit(0);
    }
}

int main(void)
{
    CHECK_FATAL("", throw_in_a_work_item());
    each_kind_has_its_class();
    arc_frees_a_queue_with_its_associations();
    work_items_have_a_pool();
    a_cancelled_block_does_not_run();
}
