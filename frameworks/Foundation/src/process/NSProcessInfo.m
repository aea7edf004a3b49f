// The process's arguments are noted as Foundation loads, and become objects when first asked for.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSProcessInfo.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSUUID.h>
#include <dispatch/dispatch.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/utsname.h>

#import "GSPrivate.h"
#import "process/process.h"
#import "support/memo.h"

static NSString *const DEBUG_OPTION = @"--GNU-Debug=";

static int argument_count;
static char **argument_vector;

// Guards the objects below. One that is replaced stays alive in the caller's pool.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static NSString *chosen_name;
static NSArray *arguments;
static NSDictionary *environment;
static bool environment_is_chosen;

// The C library passes main's arguments to every constructor, also under dlopen.
__attribute__((constructor(101))) static void note_arguments(int count, char **vector)
{
    argument_count = count;
    argument_vector = vector;
}

NSString *process_text(const char *bytes, size_t size)
{
    NSString *text = [[NSString alloc] initWithBytes:bytes
                                              length:size
                                            encoding:NSUTF8StringEncoding];
    if (!text)
        text = [[NSString alloc] initWithBytes:bytes
                                        length:size
                                      encoding:NSISOLatin1StringEncoding];
    return [text autorelease];
}

static NSString *text_of(const char *text) { return process_text(text, strlen(text)); }

static void replace(id *place, id value)
{
    pthread_mutex_lock(&lock);
    [*place autorelease];
    *place = [value copy];
    pthread_mutex_unlock(&lock);
}

static id current(id *place)
{
    pthread_mutex_lock(&lock);
    id value = [*place retain];
    pthread_mutex_unlock(&lock);
    return [value autorelease];
}

NSString *process_name(void)
{
    return current(&chosen_name) ?: text_of(program_invocation_short_name);
}

const char *GSPrivateArgZero(void) { return program_invocation_name; }

BOOL GSPrivateEnvironmentFlag(const char *name, BOOL def)
{
    const char *value = getenv(name);
    if (!value)
        return def;
    return !strcasecmp(value, "yes") || !strcasecmp(value, "true") ||
           (*value > '0' && *value <= '9');
}

static NSDictionary *variables_from(char **entries)
{
    NSMutableDictionary *variables = [NSMutableDictionary dictionary];
    for (; entries && *entries; entries++) {
        const char *equals = strchr(*entries, '=');
        if (equals)
            variables[process_text(*entries, equals - *entries)] = text_of(equals + 1);
    }
    return variables;
}

// GNUstep's option for debugging is not an argument of the program.
static void adopt_arguments(NSProcessInfo *info, int count, char **vector)
{
    NSMutableArray *kept = [NSMutableArray array], *levels = [NSMutableArray array];
    for (int i = 0; vector && i < count && vector[i]; i++) {
        NSString *argument = text_of(vector[i]);
        if ([argument hasPrefix:DEBUG_OPTION])
            [levels addObject:[argument substringFromIndex:DEBUG_OPTION.length]];
        else
            [kept addObject:argument];
    }
    replace(&arguments, kept);
    if (levels.count)
        [info.debugSet addObjectsFromArray:levels];
}

void GSInitializeProcess(int count, char **vector, char **variables)
{
    @autoreleasepool {
        adopt_arguments(NSProcessInfo.processInfo, count, vector);
        NSProcessInfo.processInfo.processName =
            [[current(&arguments) firstObject] lastPathComponent];
        replace(&environment, variables_from(variables));
        environment_is_chosen = variables != environ;
    }
}

@implementation NSProcessInfo

+ (NSProcessInfo *)processInfo
{
    static NSProcessInfo *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        @autoreleasepool {
            shared = [NSProcessInfo new];
            adopt_arguments(shared, argument_count, argument_vector);
        }
    });
    return shared;
}

// Base's ports ask this about the owners of their files.
+ (BOOL)_exists:(int)process
{
    return process > 0 && (kill(process, 0) == 0 || errno != ESRCH);
}

- (NSArray<NSString *> *)arguments
{
    return current(&arguments) ?: NSProcessInfo.processInfo.arguments;
}

// It follows setenv, which puts each new value at a new address.
- (NSDictionary<NSString *, NSString *> *)environment
{
    static _Atomic size_t seen;
    size_t addresses = 1;
    for (char **entry = environ; entry && *entry; entry++)
        addresses = memo_hash_word(addresses ^ (uintptr_t)*entry);
    if (!environment_is_chosen && addresses != seen) {
        replace(&environment, variables_from(environ));
        seen = addresses;
    }
    return current(&environment);
}

- (NSString *)processName
{
    return process_name();
}

- (void)setProcessName:(NSString *)name
{
    if (name.length)
        replace(&chosen_name, name);
}

- (int)processIdentifier
{
    return getpid();
}

- (NSString *)globallyUniqueString
{
    return [NSString stringWithFormat:@"%@-%d-%016llX", [NSUUID UUID].UUIDString, getpid(),
                                      (unsigned long long)(self.systemUptime * NSEC_PER_SEC)];
}

- (NSString *)userName
{
    return NSUserName();
}

- (NSString *)fullUserName
{
    return NSFullUserName();
}

- (NSString *)hostName
{
    struct utsname system;
    uname(&system);
    return text_of(system.nodename);
}

- (NSUInteger)processorCount
{
    return sysconf(_SC_NPROCESSORS_ONLN);
}

- (NSUInteger)activeProcessorCount
{
    cpu_set_t allowed;
    return sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0
               ? (NSUInteger)CPU_COUNT(&allowed)
               : self.processorCount;
}

- (unsigned long long)physicalMemory
{
    return (unsigned long long)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

- (NSTimeInterval)systemUptime
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NSEC_PER_SEC;
}

- (NSOperatingSystemVersion)operatingSystemVersion
{
    return (NSOperatingSystemVersion){10, 15, 0};
}

- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)least
{
    NSOperatingSystemVersion own = self.operatingSystemVersion;
    if (own.majorVersion != least.majorVersion)
        return own.majorVersion > least.majorVersion;
    if (own.minorVersion != least.minorVersion)
        return own.minorVersion > least.minorVersion;
    return own.patchVersion >= least.patchVersion;
}

- (NSString *)operatingSystemVersionString
{
    struct utsname system;
    uname(&system);
    return text_of(system.release);
}

- (NSUInteger)operatingSystem
{
    return GSGNULinuxOperatingSystem;
}

- (NSString *)operatingSystemName
{
    return @"GSGNULinuxOperatingSystem";
}

- (id<NSObject>)beginActivityWithOptions:(NSActivityOptions)options reason:(NSString *)reason
{
    return [NSString stringWithFormat:@"Activity with options %#lx: %@", options, reason];
}

- (void)endActivity:(id<NSObject>)activity
{
}

- (void)performActivityWithOptions:(NSActivityOptions)options
                            reason:(NSString *)reason
                        usingBlock:(void (^)(void))block
{
    id activity = [self beginActivityWithOptions:options reason:reason];
    block();
    [self endActivity:activity];
}

- (void)performExpiringActivityWithReason:(NSString *)reason usingBlock:(void (^)(BOOL))block
{
    dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{
        [self performActivityWithOptions:NSActivityBackground
                                  reason:reason
                              usingBlock:^{
                                  block(NO);
                              }];
    });
}

- (void)disableSuddenTermination
{
}

- (void)enableSuddenTermination
{
}

@end

@implementation NSProcessInfo (GNUstep)

+ (void)initializeWithArguments:(char **)vector count:(int)count environment:(char **)variables
{
    GSInitializeProcess(count, vector, variables);
}

- (BOOL)setLogFile:(NSString *)path
{
    int descriptor =
        open(path.fileSystemRepresentation, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    if (descriptor < 0)
        return NO;
    if (_NSLogDescriptor > STDERR_FILENO)
        close(_NSLogDescriptor);
    _NSLogDescriptor = descriptor;
    return YES;
}

@end
