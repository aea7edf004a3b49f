// How far a piece of work has come, as a tree of its parts.

#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSNumber, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSProgressKind;
typedef NSString *NSProgressUserInfoKey;
typedef NSString *NSProgressFileOperationKind;

@interface NSProgress : NSObject

+ (nullable NSProgress *)currentProgress;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count;
+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)pending;
- (instancetype)initWithParent:(nullable NSProgress *)parent
                      userInfo:(nullable NSDictionary<NSProgressUserInfoKey, id> *)userInfo;

- (void)becomeCurrentWithPendingUnitCount:(int64_t)pending;
- (void)resignCurrent;
- (void)performAsCurrentWithPendingUnitCount:(int64_t)pending
                                  usingBlock:(void(NS_NOESCAPE ^)(void))work;
- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)pending;

@property int64_t totalUnitCount;
@property int64_t completedUnitCount;
@property (readonly) double fractionCompleted;
@property (readonly, getter=isIndeterminate) BOOL indeterminate;
@property (readonly, getter=isFinished) BOOL finished;
@property (null_resettable, copy) NSString *localizedDescription;
@property (null_resettable, copy) NSString *localizedAdditionalDescription;

@property (getter=isCancellable) BOOL cancellable;
@property (getter=isPausable) BOOL pausable;
@property (readonly, getter=isCancelled) BOOL cancelled;
@property (readonly, getter=isPaused) BOOL paused;
@property (nullable, copy) void (^cancellationHandler)(void);
@property (nullable, copy) void (^pausingHandler)(void);
@property (nullable, copy) void (^resumingHandler)(void);
- (void)cancel;
- (void)pause;
- (void)resume;

@property (nullable, copy) NSProgressKind kind;
@property (readonly, copy) NSDictionary<NSProgressUserInfoKey, id> *userInfo;
- (void)setUserInfoObject:(nullable id)object forKey:(NSProgressUserInfoKey)key;
@property (nullable, copy) NSNumber *estimatedTimeRemaining;
@property (nullable, copy) NSNumber *throughput;
@property (nullable, copy) NSProgressFileOperationKind fileOperationKind;
@property (nullable, copy) NSURL *fileURL;
@property (nullable, copy) NSNumber *fileTotalCount;
@property (nullable, copy) NSNumber *fileCompletedCount;

@end

@protocol NSProgressReporting <NSObject>
@property (readonly) NSProgress *progress;
@end

FOUNDATION_EXPORT NSProgressKind const NSProgressKindFile;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey,
    NSProgressThroughputKey, NSProgressFileOperationKindKey, NSProgressFileURLKey,
    NSProgressFileTotalCountKey, NSProgressFileCompletedCountKey;
FOUNDATION_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindDownloading,
    NSProgressFileOperationKindDecompressingAfterDownloading, NSProgressFileOperationKindReceiving,
    NSProgressFileOperationKindCopying, NSProgressFileOperationKindUploading,
    NSProgressFileOperationKindDuplicating;

NS_ASSUME_NONNULL_END
