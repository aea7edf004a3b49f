// A progress keeps the share of its own units, and what its children have reported. A child that
// finishes moves its portion from the second to the parent's completed units.

#import "GraftWeakReference.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSByteCountFormatter.h>
#import <Foundation/NSException.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSProgress.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#import <Foundation/NSValue.h>
#include <dispatch/dispatch.h>
#include <math.h>

#define DEFINE(name) NSString *const name = @ #name
DEFINE(NSProgressKindFile);
DEFINE(NSProgressEstimatedTimeRemainingKey);
DEFINE(NSProgressThroughputKey);
DEFINE(NSProgressFileOperationKindKey);
DEFINE(NSProgressFileURLKey);
DEFINE(NSProgressFileTotalCountKey);
DEFINE(NSProgressFileCompletedCountKey);
DEFINE(NSProgressFileOperationKindDownloading);
DEFINE(NSProgressFileOperationKindDecompressingAfterDownloading);
DEFINE(NSProgressFileOperationKindReceiving);
DEFINE(NSProgressFileOperationKindCopying);
DEFINE(NSProgressFileOperationKindUploading);
DEFINE(NSProgressFileOperationKindDuplicating);

// One call of -becomeCurrentWithPendingUnitCount:, on the stack of its thread.
@interface GraftCurrentProgress : NSObject
@property (retain) NSProgress *progress;
@property int64_t pending;
@property BOOL hasChild;
@end

@implementation GraftCurrentProgress
- (void)dealloc
{
    [_progress release];
    [super dealloc];
}
@end

static NSMutableArray<GraftCurrentProgress *> *current_stack(void)
{
    NSMutableDictionary *variables = NSThread.currentThread.threadDictionary;
    return variables[@"NSProgress"] ?: (variables[@"NSProgress"] = [NSMutableArray array]);
}

@interface NSProgress ()
@property (retain) GraftWeakReference *parent;
@end

@implementation NSProgress {
    int64_t _total, _completed, _portion;
    double _unitsOfChildren;
    NSMutableArray<NSProgress *> *_children;
    NSMutableDictionary *_userInfo;
    NSString *_description, *_additionalDescription;
    void (^_cancellationHandler)(void);
    BOOL _isCancelled, _isPaused;
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key
{
    return ![key hasSuffix:@"UnitCount"];
}

- (instancetype)initWithParent:(NSProgress *)parent userInfo:(NSDictionary *)userInfo
{
    self = [super init];
    _children = [NSMutableArray new];
    _userInfo = [userInfo ?: @{} mutableCopy];
    _cancellable = YES;
    if (!parent)
        return self;
    GraftCurrentProgress *current = current_stack().lastObject;
    if (parent != current.progress) {
        [self release];
        [NSException raise:NSInvalidArgumentException
                    format:@"The parent of a new progress must be the current progress, or nil"];
    }
    if (!current.hasChild)
        [parent addChild:self withPendingUnitCount:current.pending];
    current.hasChild = YES;
    return self;
}

- (instancetype)init
{
    return [self initWithParent:nil userInfo:nil];
}

- (void)dealloc
{
    [_children release];
    [_userInfo release];
    [_description release];
    [_additionalDescription release];
    [_cancellationHandler release];
    [_pausingHandler release];
    [_resumingHandler release];
    [_kind release];
    [_parent release];
    [super dealloc];
}

+ (NSProgress *)currentProgress
{
    return current_stack().lastObject.progress;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count
{
    NSProgress *progress = [[self alloc] initWithParent:self.currentProgress userInfo:nil];
    progress.totalUnitCount = count;
    return [progress autorelease];
}

+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count
{
    NSProgress *progress = [[self alloc] initWithParent:nil userInfo:nil];
    progress.totalUnitCount = count;
    return [progress autorelease];
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)pending
{
    NSProgress *progress = [self discreteProgressWithTotalUnitCount:count];
    [parent addChild:progress withPendingUnitCount:pending];
    return progress;
}

- (void)becomeCurrentWithPendingUnitCount:(int64_t)pending
{
    @autoreleasepool {
        GraftCurrentProgress *current = [[GraftCurrentProgress new] autorelease];
        current.progress = self;
        current.pending = pending;
        [current_stack() addObject:current];
    }
}

static void change(NSProgress *self, NSArray<NSString *> *keys, void (^action)(void))
{
    for (NSString *key in keys)
        [self willChangeValueForKey:key];
    @synchronized(self) {
        action();
    }
    for (NSString *key in keys.reverseObjectEnumerator)
        [self didChangeValueForKey:key];
}

static void report(NSProgress *child, double units, BOOL finishes);

// Changes the counts, and tells the observers and the parent.
static void update(NSProgress *self, NSString *key, void (^action)(void))
{
    __block double before, after;
    __block BOOL was_finished, is_finished;
    NSArray *keys = @[
        @"fractionCompleted", @"finished", @"indeterminate", @"localizedDescription",
        @"localizedAdditionalDescription"
    ];
    change(self, key ? [keys arrayByAddingObject:key] : keys, ^{
        before = self.fractionCompleted, was_finished = self.finished;
        action();
        after = self.fractionCompleted, is_finished = self.finished;
    });
    BOOL finishes = is_finished && !was_finished;
    if (finishes || before != after)
        report(self, ((finishes ? 0 : after) - before) * self->_portion, finishes);
}

static void report(NSProgress *child, double units, BOOL finishes)
{
    NSProgress *parent = child.parent.object;
    if (parent)
        update(parent, finishes ? @"completedUnitCount" : nil, ^{
            parent->_unitsOfChildren += units;
            if (!finishes)
                return;
            parent->_completed += child->_portion;
            [parent->_children removeObjectIdenticalTo:[[child retain] autorelease]];
            if (fabs(parent->_unitsOfChildren) < 1e-9) // Only rounding is left.
                parent->_unitsOfChildren = 0;
        });
}

- (void)resignCurrent
{
    GraftCurrentProgress *current = [[current_stack().lastObject retain] autorelease];
    if (current.progress != self)
        [NSException raise:NSInvalidArgumentException
                    format:@"This progress is not the current progress of this thread"];
    [current_stack() removeLastObject];
    if (!current.hasChild)
        update(self, @"completedUnitCount", ^{
            _completed += current.pending;
        });
}

- (void)performAsCurrentWithPendingUnitCount:(int64_t)pending
                                  usingBlock:(void(NS_NOESCAPE ^)(void))work
{
    [self becomeCurrentWithPendingUnitCount:pending];
    @try {
        work();
    } @finally {
        [self resignCurrent];
    }
}

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)pending
{
    @synchronized(child) {
        if (child.parent.object)
            [NSException raise:NSInvalidArgumentException
                        format:@"The progress is already the child of another"];
        child.parent = [[[GraftWeakReference alloc] initWithObject:self] autorelease];
        child->_portion = pending;
    }
    @synchronized(self) {
        [_children addObject:child];
    }
    if (child.finished || child.fractionCompleted > 0)
        report(child, child.finished ? 0 : child.fractionCompleted * pending, child.finished);
    if (self.cancelled)
        [child cancel];
    if (self.paused)
        [child pause];
}

- (int64_t)totalUnitCount
{
    return _total;
}

- (void)setTotalUnitCount:(int64_t)count
{
    update(self, @"totalUnitCount", ^{
        _total = count;
    });
}

- (int64_t)completedUnitCount
{
    return _completed;
}

- (void)setCompletedUnitCount:(int64_t)count
{
    update(self, @"completedUnitCount", ^{
        _completed = count;
    });
}

- (BOOL)isIndeterminate
{
    return _total < 0 || _completed < 0 || (_total == 0 && _completed == 0);
}

- (BOOL)isFinished
{
    return !self.indeterminate && _completed >= _total;
}

- (double)fractionCompleted
{
    @synchronized(self) {
        if (self.indeterminate)
            return 0;
        return _total ? fmax((_completed + _unitsOfChildren) / _total, 0) : 1;
    }
}

static void switch_state(NSProgress *self, NSString *key, BOOL *state, BOOL value,
                         void (^handler)(void), SEL for_children)
{
    __block NSArray *children = nil;
    if (*state != value)
        change(self, @[ key ], ^{
            if (*state != value)
                children = [[self->_children copy] autorelease];
            *state = value;
        });
    if (children && handler)
        dispatch_async(dispatch_get_global_queue(0, 0), handler);
    [children makeObjectsPerformSelector:for_children];
}

- (void)cancel
{
    switch_state(self, @"cancelled", &_isCancelled, YES, self.cancellationHandler, _cmd);
}

- (void)pause
{
    switch_state(self, @"paused", &_isPaused, YES, self.pausingHandler, _cmd);
}

- (void)resume
{
    switch_state(self, @"paused", &_isPaused, NO, self.resumingHandler, _cmd);
}

- (BOOL)isCancelled
{
    return _isCancelled;
}

- (BOOL)isPaused
{
    return _isPaused;
}

static id load(NSProgress *self, id *variable)
{
    @synchronized(self) {
        return [[*variable copy] autorelease];
    }
}

static void store(NSProgress *self, id *variable, id value)
{
    @synchronized(self) {
        [*variable autorelease];
        *variable = [value copy];
    }
}

- (void (^)(void))cancellationHandler
{
    return load(self, (id *)&_cancellationHandler);
}

- (void)setCancellationHandler:(void (^)(void))handler
{
    store(self, (id *)&_cancellationHandler, handler);
    if (handler && _isCancelled)
        dispatch_async(dispatch_get_global_queue(0, 0), handler);
}

- (NSDictionary *)userInfo
{
    return load(self, &_userInfo);
}

- (void)setUserInfoObject:(id)object forKey:(NSProgressUserInfoKey)key
{
    change(self, @[ @"userInfo", @"localizedDescription", @"localizedAdditionalDescription" ], ^{
        _userInfo[key] = object;
    });
}

#define USER_INFO_PROPERTY(type, getter, setter, key) \
    -(type *)getter { return self.userInfo[key]; } \
    -(void)setter : (type *)value { [self setUserInfoObject:value forKey:key]; }

USER_INFO_PROPERTY(NSNumber, estimatedTimeRemaining, setEstimatedTimeRemaining,
                   NSProgressEstimatedTimeRemainingKey)
USER_INFO_PROPERTY(NSNumber, throughput, setThroughput, NSProgressThroughputKey)
USER_INFO_PROPERTY(NSString, fileOperationKind, setFileOperationKind,
                   NSProgressFileOperationKindKey)
USER_INFO_PROPERTY(NSURL, fileURL, setFileURL, NSProgressFileURLKey)
USER_INFO_PROPERTY(NSNumber, fileTotalCount, setFileTotalCount, NSProgressFileTotalCountKey)
USER_INFO_PROPERTY(NSNumber, fileCompletedCount, setFileCompletedCount,
                   NSProgressFileCompletedCountKey)

- (NSString *)localizedDescription
{
    NSString *given = load(self, &_description);
    if (given)
        return given;
    NSString *verb = @{
        NSProgressFileOperationKindDownloading : @"Downloading",
        NSProgressFileOperationKindDecompressingAfterDownloading : @"Decompressing",
        NSProgressFileOperationKindReceiving : @"Receiving",
        NSProgressFileOperationKindCopying : @"Copying",
        NSProgressFileOperationKindUploading : @"Uploading",
        NSProgressFileOperationKindDuplicating : @"Duplicating"
    }[self.fileOperationKind ?: @""];
    if (!verb || ![self.kind isEqual:NSProgressKindFile])
        return [NSString stringWithFormat:@"%d%% completed", (int)(self.fractionCompleted * 100)];
    if (self.fileTotalCount)
        return [NSString stringWithFormat:@"%@ %@ files…", verb, self.fileTotalCount];
    return [verb stringByAppendingString:@" files…"];
}

- (void)setLocalizedDescription:(NSString *)description
{
    store(self, &_description, description);
}

static NSString *bytes(int64_t count)
{
    return [NSByteCountFormatter stringFromByteCount:count
                                          countStyle:NSByteCountFormatterCountStyleFile];
}

- (NSString *)localizedAdditionalDescription
{
    NSString *given = load(self, &_additionalDescription);
    if (given || self.indeterminate)
        return given ?: @"";
    BOOL in_bytes = [self.kind isEqual:NSProgressKindFile];
    NSMutableString *text = [NSMutableString
        stringWithFormat:@"%@ of %@", in_bytes ? (id)bytes(_completed) : @(_completed),
                         in_bytes ? (id)bytes(_total) : @(_total)];
    if (in_bytes && self.throughput)
        [text appendFormat:@" (%@/sec)", bytes(self.throughput.longLongValue)];
    if (self.estimatedTimeRemaining)
        [text appendFormat:@" — About %.0f seconds remaining",
                           self.estimatedTimeRemaining.doubleValue];
    return text;
}

- (void)setLocalizedAdditionalDescription:(NSString *)description
{
    store(self, &_additionalDescription, description);
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%@ : Fraction completed: %.4f / Completed: %lld of %lld",
                                      super.description, self.fractionCompleted,
                                      (long long)_completed, (long long)_total];
}

@end
