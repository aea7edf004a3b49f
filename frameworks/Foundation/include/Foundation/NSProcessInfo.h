// What a process knows of itself and of its machine.
#ifndef __NSProcessInfo_h_GNUSTEP_BASE_INCLUDE
#define __NSProcessInfo_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSDate.h>
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSMutableSet, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef struct {
    NSInteger majorVersion, minorVersion, patchVersion;
} NSOperatingSystemVersion;

enum {
    NSWindowsNTOperatingSystem = 1,
    NSWindows95OperatingSystem,
    NSSolarisOperatingSystem,
    NSHPUXOperatingSystem,
    NSMACHOperatingSystem,
    NSSunOSOperatingSystem,
    NSOSF1OperatingSystem,
    GSGNULinuxOperatingSystem = 100,
    GSBSDOperatingSystem,
    GSBeOperatingSystem,
    GSCygwinOperatingSystem
};

typedef NS_OPTIONS(uint64_t, NSActivityOptions) {
    NSActivityIdleDisplaySleepDisabled = 1ULL << 40,
    NSActivityIdleSystemSleepDisabled = 1ULL << 20,
    NSActivitySuddenTerminationDisabled = 1ULL << 14,
    NSActivityAutomaticTerminationDisabled = 1ULL << 15,
    NSActivityUserInitiated = 0xffffffULL,
    NSActivityUserInitiatedAllowingIdleSystemSleep = 0xefffffULL,
    NSActivityBackground = 0xffULL,
    NSActivityLatencyCritical = 0xff00000000ULL,
};

typedef void (^GSPerformActivityBlock)(void);
typedef void (^GSPerformExpiringActivityBlock)(BOOL);

@interface NSProcessInfo : NSObject

@property (class, readonly, strong) NSProcessInfo *processInfo;

@property (readonly, copy) NSArray<NSString *> *arguments;
@property (readonly, copy) NSDictionary<NSString *, NSString *> *environment;
@property (copy) NSString *processName;
@property (readonly) int processIdentifier;
@property (readonly, copy) NSString *globallyUniqueString;
@property (readonly, copy) NSString *userName, *fullUserName;

@property (readonly, copy) NSString *hostName;
@property (readonly) NSUInteger processorCount;
/// The processors on which this process may run.
@property (readonly) NSUInteger activeProcessorCount;
@property (readonly) unsigned long long physicalMemory;
@property (readonly) NSTimeInterval systemUptime;

/// The macOS whose Foundation this one follows, as in NSFoundationVersionNumber.
@property (readonly) NSOperatingSystemVersion operatingSystemVersion;
- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version;

/// These tell of Linux.
@property (readonly, copy) NSString *operatingSystemVersionString;
- (NSUInteger)operatingSystem;
- (NSString *)operatingSystemName;

/// Linux neither naps a process nor ends it unasked, so an activity only describes itself.
- (id<NSObject>)beginActivityWithOptions:(NSActivityOptions)options reason:(NSString *)reason;
- (void)endActivity:(id<NSObject>)activity;
- (void)performActivityWithOptions:(NSActivityOptions)options
                            reason:(NSString *)reason
                        usingBlock:(void (^)(void))block;
- (void)performExpiringActivityWithReason:(NSString *)reason
                               usingBlock:(void (^)(BOOL expired))block;
- (void)disableSuddenTermination;
- (void)enableSuddenTermination;

@end

@interface NSProcessInfo (GNUstep)
/// Makes NSLog append to this file.
- (BOOL)setLogFile:(NSString *)path;
/// Puts these in the place of the process's own arguments and environment.
+ (void)initializeWithArguments:(char *_Nullable *_Nullable)arguments
                          count:(int)count
                    environment:(char *_Nullable *_Nullable)environment;
@end

FOUNDATION_EXPORT void GSInitializeProcess(int count, char *_Nullable *_Nullable arguments,
                                           char *_Nullable *_Nullable environment);

/// Whether the arguments had --GNU-Debug=LEVEL.
FOUNDATION_EXPORT BOOL GSDebugSet(NSString *level);

NS_ASSUME_NONNULL_END

#import <GNUstepBase/NSProcessInfo+GNUstepBase.h>

#endif
