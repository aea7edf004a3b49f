// Another program, run as a child process.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTaskTerminationReason) {
    NSTaskTerminationReasonExit = 1,
    NSTaskTerminationReasonUncaughtSignal
};

// Posted by the run loop of the thread that launched the task, unless it has a termination handler.
FOUNDATION_EXPORT NSString *const NSTaskDidTerminateNotification;

@interface NSTask : NSObject

+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path arguments:(NSArray<NSString *> *)arguments;
+ (nullable NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                         arguments:(NSArray<NSString *> *)arguments
                                             error:(out NSError **)error
                                terminationHandler:(nullable void (^)(NSTask *))handler;

@property (nullable, copy) NSString *launchPath;
@property (nullable, copy) NSURL *executableURL, *currentDirectoryURL;
@property (null_resettable, copy) NSString *currentDirectoryPath;
@property (nullable, copy) NSArray<NSString *> *arguments;
@property (nullable, copy) NSDictionary<NSString *, NSString *> *environment;
// Each is an NSFileHandle or an NSPipe.
@property (nullable, retain) id standardInput, standardOutput, standardError;
@property (nullable, copy) void (^terminationHandler)(NSTask *);
@property NSQualityOfService qualityOfService;

- (BOOL)launchAndReturnError:(out NSError **)error;
- (void)launch;
- (void)interrupt;
- (void)terminate;
- (BOOL)suspend;
- (BOOL)resume;
- (void)waitUntilExit;

@property (readonly) int processIdentifier;
@property (readonly, getter=isRunning) BOOL running;
@property (readonly) int terminationStatus;
@property (readonly) NSTaskTerminationReason terminationReason;

// GNUstep's. The first makes the three standard handles the master side of a new terminal.
- (BOOL)usePseudoTerminal;
- (nullable NSString *)validatedLaunchPath;

@end

NS_ASSUME_NONNULL_END

#import <GNUstepBase/NSTask+GNUstepBase.h>
