// A task has a thread that waits for its own child alone, so other children of the process, and
// SIGCHLD, are left to whoever wants them. The child is reaped under the task's lock, so a signal
// never goes to a process that has since got its number.

#import "files.h"
#import "pooled_memory.h"
#import <Foundation/NSException.h>
#import <Foundation/NSFileHandle.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSProcessInfo.h>
#import <Foundation/NSRunLoop.h>
#import <Foundation/NSTask.h>
#import <Foundation/NSThread.h>
#include <dispatch/dispatch.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// How long another thread than the launcher may take to notice the end, while it runs its loop.
static const NSTimeInterval POLL_INTERVAL = 0.05;

@implementation NSTask {
    NSString *_directory, *_terminalName;
    NSThread *_launcher;
    dispatch_group_t _life;
    int _status, _suspensions;
    BOOL _hasEnded, _isAnnounced;
}

- (instancetype)init
{
    self = [super init];
    _qualityOfService = NSQualityOfServiceDefault;
    return self;
}

- (void)dealloc
{
    id owned[] = {
        _launchPath,    _arguments,          _environment, _standardInput, _standardOutput,
        _standardError, _terminationHandler, _directory,   _terminalName,  _launcher,
        _life};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++)
        [owned[i] release];
    [super dealloc];
}

+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path arguments:(NSArray *)arguments
{
    NSTask *task = [[self new] autorelease];
    task.launchPath = path;
    task.arguments = arguments;
    [task launch];
    return task;
}

+ (NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                arguments:(NSArray *)arguments
                                    error:(out NSError **)error
                       terminationHandler:(void (^)(NSTask *))handler
{
    NSTask *task = [[self new] autorelease];
    task.executableURL = url;
    task.arguments = arguments;
    task.terminationHandler = handler;
    return [task launchAndReturnError:error] ? task : nil;
}

- (NSURL *)executableURL
{
    return self.launchPath ? [NSURL fileURLWithPath:self.launchPath] : nil;
}

- (void)setExecutableURL:(NSURL *)url
{
    self.launchPath = url.path;
}

- (NSString *)currentDirectoryPath
{
    return _directory ?: NSFileManager.defaultManager.currentDirectoryPath;
}

- (void)setCurrentDirectoryPath:(NSString *)path
{
    [_directory autorelease];
    _directory = [path copy];
}

- (NSURL *)currentDirectoryURL
{
    return [NSURL fileURLWithPath:self.currentDirectoryPath isDirectory:YES];
}

- (void)setCurrentDirectoryURL:(NSURL *)url
{
    self.currentDirectoryPath = url.path;
}

- (NSString *)validatedLaunchPath
{
    NSString *path = self.launchPath.stringByExpandingTildeInPath;
    NSFileManager *manager = NSFileManager.defaultManager;
    NSMutableArray *folders = [NSMutableArray arrayWithObject:manager.currentDirectoryPath ?: @"/"];
    if (![path containsString:@"/"]) // As GNUstep does.
        [folders
            addObjectsFromArray:[@(getenv("PATH") ?: "/bin") componentsSeparatedByString:@":"]];
    for (NSString *folder in path.length ? folders : nil) {
        NSString *candidate =
            [path hasPrefix:@"/"] ? path : [folder stringByAppendingPathComponent:path];
        BOOL is_folder;
        if ([manager fileExistsAtPath:candidate isDirectory:&is_folder] && !is_folder &&
            [manager isExecutableFileAtPath:candidate])
            return candidate;
    }
    return nil;
}

- (BOOL)usePseudoTerminal
{
    char name[64];
    int master = _terminalName ? -1 : posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (master < 0)
        return _terminalName != nil;
    NSFileHandle *handle = [[[NSFileHandle alloc] initWithFileDescriptor:master
                                                          closeOnDealloc:YES] autorelease];
    if (grantpt(master) || unlockpt(master) || ptsname_r(master, name, sizeof name))
        return NO;
    _terminalName = [@(name) retain];
    self.standardInput = self.standardOutput = self.standardError = handle;
    return YES;
}

static char **string_list(NSArray<NSString *> *strings)
{
    char **list = pooled_memory((strings.count + 1) * sizeof *list), **next = list;
    for (id string in strings)
        *next++ = (char *)[string description].UTF8String ?: "";
    return list;
}

static char **environment_list(NSDictionary *environment)
{
    NSMutableArray *settings = [NSMutableArray array];
    for (NSString *name in environment)
        [settings addObject:[NSString stringWithFormat:@"%@=%@", name, environment[name]]];
    return environment ? string_list(settings) : environ;
}

static NSFileHandle *childs_end(NSTask *self, int stream)
{
    id given = stream == STDIN_FILENO    ? self.standardInput
               : stream == STDOUT_FILENO ? self.standardOutput
                                         : self.standardError;
    if (![given isKindOfClass:NSPipe.class])
        return given;
    return stream == STDIN_FILENO ? [given fileHandleForReading] : [given fileHandleForWriting];
}

// Gives an error's number, or zero.
static int spawn(NSTask *self, NSString *path)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int copies[3] = {-1, -1, -1}; // Placing one stream must not overwrite the source of another.
    for (int stream = 0; stream < 3; stream++) {
        NSFileHandle *handle = childs_end(self, stream);
        if (self->_terminalName ||
            (handle && (copies[stream] = fcntl(handle.fileDescriptor, F_DUPFD_CLOEXEC, 3)) < 0))
            posix_spawn_file_actions_addopen(
                &actions, stream, self->_terminalName.UTF8String ?: "/dev/null", O_RDWR, 0);
        else if (handle)
            posix_spawn_file_actions_adddup2(&actions, copies[stream], stream);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, 3);
    if (self->_directory)
        posix_spawn_file_actions_addchdir_np(
            &actions, file_bytes(self->_directory.stringByExpandingTildeInPath));

    posix_spawnattr_t attributes;
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK |
                         (self->_terminalName ? POSIX_SPAWN_SETSID : POSIX_SPAWN_SETPGROUP));
    int number =
        posix_spawn(&self->_processIdentifier, file_bytes(path), &actions, &attributes,
                    string_list([@[ path ] arrayByAddingObjectsFromArray:self.arguments ?: @[]]),
                    environment_list(self.environment));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int stream = 0; stream < 3; stream++)
        if (copies[stream] >= 0)
            close(copies[stream]);
    return number;
}

- (void)_announceEnd
{
    if (_isAnnounced)
        return;
    _isAnnounced = YES;
    [NSNotificationCenter.defaultCenter postNotificationName:NSTaskDidTerminateNotification
                                                      object:self];
}

- (void)_awaitChild
{
    siginfo_t information;
    TEMP_FAILURE_RETRY(waitid(P_PID, _processIdentifier, &information, WEXITED | WNOWAIT));
    void (^handler)(NSTask *) = [[self.terminationHandler retain] autorelease];
    @synchronized(self) {
        waitpid(_processIdentifier, &_status, WNOHANG);
        _isAnnounced = handler != nil;
        _hasEnded = YES;
    }
    dispatch_group_leave(_life);
    [self performSelector:@selector(_announceEnd)
                 onThread:_launcher
               withObject:nil
            waitUntilDone:NO];
    self.terminationHandler = nil;
    if (handler)
        handler(self);
}

- (BOOL)launchAndReturnError:(out NSError **)error
{
    if (_life || !self.launchPath)
        [NSException raise:NSInvalidArgumentException
                    format:_life ? @"task already launched" : @"must provide a launch path"];
    NSString *path = self.validatedLaunchPath;
    int number = path ? spawn(self, path) : ENOENT;
    if (number)
        return file_fail(error, number, FILE_WRITING, self.launchPath);
    if (_qualityOfService == NSQualityOfServiceUtility ||
        _qualityOfService == NSQualityOfServiceBackground)
        setpriority(PRIO_PROCESS, _processIdentifier,
                    _qualityOfService == NSQualityOfServiceUtility ? 5 : 19);
    if ([self.standardInput isKindOfClass:NSPipe.class])
        [childs_end(self, STDIN_FILENO) closeFile];
    if ([self.standardOutput isKindOfClass:NSPipe.class])
        [childs_end(self, STDOUT_FILENO) closeFile];
    if ([self.standardError isKindOfClass:NSPipe.class] &&
        self.standardError != self.standardOutput)
        [childs_end(self, STDERR_FILENO) closeFile];
    _launcher = [NSThread.currentThread retain];
    _life = dispatch_group_create();
    dispatch_group_enter(_life);
    dispatch_queue_t waiter = dispatch_queue_create("NSTask", DISPATCH_QUEUE_SERIAL);
    dispatch_async(waiter, ^{
        @autoreleasepool {
            [self _awaitChild];
        }
    });
    [waiter release];
    return YES;
}

- (void)launch
{
    NSError *error = nil;
    if (![self launchAndReturnError:&error])
        [NSException raise:NSInvalidArgumentException
                    format:@"launch path not accessible: %@", error.localizedDescription];
}

- (BOOL)isRunning
{
    @synchronized(self) {
        return _life && !_hasEnded;
    }
}

- (void)waitUntilExit
{
    while (self.running)
        @autoreleasepool {
            NSDate *limit = [NSDate dateWithTimeIntervalSinceNow:POLL_INTERVAL];
            if (![NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:limit])
                dispatch_group_wait(_life,
                                    dispatch_time(DISPATCH_TIME_NOW, POLL_INTERVAL * NSEC_PER_SEC));
        }
    if (_launcher == NSThread.currentThread)
        [self _announceEnd];
}

static int final_status(NSTask *self)
{
    if (!self->_life || self.running)
        [NSException raise:NSInvalidArgumentException
                    format:self->_life ? @"task still running" : @"task not launched"];
    return self->_status;
}

- (int)terminationStatus
{
    int status = final_status(self);
    return WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

- (NSTaskTerminationReason)terminationReason
{
    int status = final_status(self);
    return WIFSIGNALED(status) ? NSTaskTerminationReasonUncaughtSignal
                               : NSTaskTerminationReasonExit;
}

// The task's own children are in its group, and get the signal too.
static BOOL send_signal(NSTask *self, int signal)
{
    if (!self->_life)
        [NSException raise:NSInvalidArgumentException format:@"task not launched"];
    @synchronized(self) {
        return !self->_hasEnded && (killpg(self->_processIdentifier, signal) == 0 ||
                                    kill(self->_processIdentifier, signal) == 0);
    }
}

- (void)interrupt
{
    send_signal(self, SIGINT);
}

- (void)terminate
{
    send_signal(self, SIGTERM);
}

- (BOOL)suspend
{
    @synchronized(self) {
        return send_signal(self, SIGSTOP) && ++_suspensions;
    }
}

- (BOOL)resume
{
    @synchronized(self) {
        _suspensions -= _suspensions > 0;
        return _suspensions || send_signal(self, SIGCONT);
    }
}

@end
