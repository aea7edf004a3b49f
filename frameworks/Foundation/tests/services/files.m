// The file manager, file handles and tasks.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/check_objects.h"
#include <signal.h>
#include <sys/stat.h>

static NSFileManager *manager;

static NSData *bytes(NSString *text) { return [text dataUsingEncoding:NSUTF8StringEncoding]; }

@interface Picky : NSObject <NSFileManagerDelegate>
@end

@implementation Picky
- (BOOL)fileManager:(NSFileManager *)asking
    shouldCopyItemAtPath:(NSString *)source
                  toPath:(NSString *)destination
{
    return ![source hasSuffix:@".hidden"];
}
- (BOOL)fileManager:(NSFileManager *)asking shouldRemoveItemAtURL:(NSURL *)url
{
    return ![url.lastPathComponent isEqual:@"file"];
}
@end

static void check_making(void)
{
    NSError *error;
    CHECK(![manager createDirectoryAtPath:@"tree/a/b"
              withIntermediateDirectories:NO
                               attributes:nil
                                    error:&error]);
    CHECK([error.domain isEqual:NSCocoaErrorDomain] && error.code == NSFileNoSuchFileError);
    CHECK_EQUAL([error.userInfo[NSUnderlyingErrorKey] code], ENOENT);
    for (int i = 0; i < 2; i++)
        CHECK([manager createDirectoryAtPath:@"tree/a/b"
                 withIntermediateDirectories:YES
                                  attributes:nil
                                       error:NULL]);
    NSDictionary *wanted = @{
        NSFilePosixPermissions : @0640,
        NSFileModificationDate : [NSDate dateWithTimeIntervalSince1970:86400.25]
    };
    CHECK([manager createFileAtPath:@"tree/a/file" contents:bytes(@"text") attributes:wanted]);
    CHECK([manager createFileAtPath:@"tree/.hidden" contents:nil attributes:nil]);
    CHECK([manager createSymbolicLinkAtPath:@"tree/link" withDestinationPath:@"a" error:NULL]);
    CHECK_OBJECT([manager destinationOfSymbolicLinkAtPath:@"tree/link" error:NULL], @"a");
    CHECK_OBJECT([manager attributesOfItemAtPath:@"tree/link" error:NULL].fileType,
                 NSFileTypeSymbolicLink);
    CHECK(![manager attributesOfItemAtPath:@"none" error:&error] &&
          error.code == NSFileReadNoSuchFileError);
    CHECK(![manager fileExistsAtPath:[NSString stringWithFormat:@"tree%Cmore", (unichar)0]]);

    CHECK([manager copyItemAtPath:@"tree" toPath:@"copy" error:NULL] &&
          [manager contentsEqualAtPath:@"tree" andPath:@"copy"]);
    NSDictionary *attributes = [manager attributesOfItemAtPath:@"copy/a/file" error:NULL];
    CHECK(attributes.fileSize == 4 && attributes.filePosixPermissions == 0640);
    CHECK_OBJECT(attributes.fileModificationDate, wanted[NSFileModificationDate]);
}

static void check_walking(void)
{
    CHECK_OBJECT([manager subpathsOfDirectoryAtPath:@"tree" error:NULL],
                 @[ @".hidden", @"a", @"a/b", @"a/file", @"link" ]);
    NSDirectoryEnumerator<NSURL *> *walk =
        [manager enumeratorAtURL:[NSURL fileURLWithPath:@"tree"]
            includingPropertiesForKeys:nil
                               options:NSDirectoryEnumerationSkipsHiddenFiles |
                                       NSDirectoryEnumerationIncludesDirectoriesPostOrder
                          errorHandler:nil];
    for (NSURL *url in walk) {
        note("%s%lu%s", url.lastPathComponent.UTF8String, walk.level,
             walk.isEnumeratingDirectoryPostOrder ? "!" : "");
        if (walk.level == 2)
            [walk skipDescendants];
    }
    CHECK_NOTES("a1 b2 file2 a1! link1");
    NSError *error;
    CHECK(![manager contentsOfDirectoryAtURL:[NSURL fileURLWithPath:@"none"]
                  includingPropertiesForKeys:nil
                                     options:0
                                       error:&error] &&
          error.code == NSFileReadNoSuchFileError);
}

static void check_nothing_is_lost(void)
{
    NSError *error;
    CHECK(![manager moveItemAtPath:@"tree/.hidden" toPath:@"tree/a/file" error:&error] &&
          error.code == NSFileWriteFileExistsError);
    CHECK(![manager copyItemAtPath:@"tree/.hidden" toPath:@"tree/a/file" error:NULL]);
    CHECK(![manager copyItemAtPath:@"tree" toPath:@"tree/a/inside" error:NULL] &&
          ![manager removeItemAtPath:@"tree/a/.." error:NULL]);
    CHECK([manager removeItemAtPath:@"tree/link/" error:NULL]);
    CHECK_OBJECT([manager contentsAtPath:@"tree/a/file"], bytes(@"text"));

    Picky *picky = [Picky new];
    NSFileManager *asking = [NSFileManager new];
    asking.delegate = picky;
    CHECK([asking copyItemAtPath:@"tree" toPath:@"some" error:NULL] &&
          ![manager fileExistsAtPath:@"some/.hidden"]);
    CHECK([asking removeItemAtPath:@"some" error:NULL]);
    CHECK_OBJECT([manager subpathsAtPath:@"some"], @[ @"a", @"a/file" ]);
    (void)picky.self;

    CHECK([manager createFileAtPath:@"new" contents:bytes(@"new") attributes:nil]);
    CHECK([manager replaceItemAtURL:[NSURL fileURLWithPath:@"tree/a/file"]
                      withItemAtURL:[NSURL fileURLWithPath:@"new"]
                     backupItemName:@"old"
                            options:NSFileManagerItemReplacementWithoutDeletingBackupItem
                   resultingItemURL:NULL
                              error:NULL]);
    CHECK_OBJECT(
        (@[ [manager contentsAtPath:@"tree/a/file"], [manager contentsAtPath:@"tree/a/old"] ]),
        @[ bytes(@"new"), bytes(@"text") ]);
    CHECK(mkdir("copy/\xff", 0700) == 0 && [manager removeItemAtPath:@"copy" error:NULL]);
}

static void check_handles(void)
{
    NSError *error;
    NSFileHandle *handle = [NSFileHandle fileHandleForUpdatingAtPath:@"tree/a/old"];
    CHECK([handle seekToEndReturningOffset:NULL error:NULL] && [handle writeData:bytes(@"!")
                                                                           error:NULL]);
    CHECK([handle synchronizeAndReturnError:NULL] && [handle seekToOffset:1 error:NULL]);
    CHECK_OBJECT([handle readDataUpToLength:1UL << 32 error:NULL], bytes(@"ext!"));
    CHECK([handle closeAndReturnError:NULL] && ![handle writeData:bytes(@"!") error:&error] &&
          error);
    CHECK(![NSFileHandle fileHandleForReadingFromURL:[NSURL fileURLWithPath:@"none"]
                                               error:&error] &&
          [error.domain isEqual:NSCocoaErrorDomain]);

    CHECK([NSPipe pipe].fileHandleForWriting.fileDescriptor > 0);

    // The data and the end of the pipe are there at once, and the handler hears of both.
    NSPipe *pipe = [NSPipe pipe];
    [pipe.fileHandleForWriting writeData:bytes(@"last")];
    [pipe.fileHandleForWriting closeFile];
    pipe.fileHandleForReading.readabilityHandler = ^(NSFileHandle *end) {
        NSUInteger length = end.availableData.length;
        note("%d", (int)length);
        if (!length)
            end.readabilityHandler = nil;
    };
    RUN_UNTIL(!pipe.fileHandleForReading.readabilityHandler);
    CHECK_NOTES("4 0");
}

static void check_tasks(void)
{
    NSTask *task = [NSTask new];
    NSPipe *input = [NSPipe pipe], *output = [NSPipe pipe];
    NSMutableData *heard = [NSMutableData data];
    dispatch_group_t done = dispatch_group_create();
    task.executableURL = [NSURL fileURLWithPath:@"/bin/sh"];
    task.arguments = @[ @"-c", @"read line; echo $line $WORD *; exit 3" ];
    task.environment = @{@"WORD" : @"two"};
    task.currentDirectoryPath = @"some";
    task.standardInput = input;
    task.standardOutput = output;
    dispatch_group_enter(done);
    dispatch_group_enter(done);
    task.terminationHandler = ^(NSTask *ended) {
        dispatch_group_leave(done);
    };
    output.fileHandleForReading.readabilityHandler = ^(NSFileHandle *handle) {
        NSData *data = handle.availableData;
        [heard appendData:data];
        if (!data.length) {
            handle.readabilityHandler = nil;
            dispatch_group_leave(done);
        }
    };
    CHECK([task launchAndReturnError:NULL] && task.running);
    CHECK_RAISES(NSInvalidArgumentException, task.terminationStatus);
    [input.fileHandleForWriting writeData:bytes(@"one\n")];
    dispatch_group_wait(done, DISPATCH_TIME_FOREVER);
    CHECK_OBJECT(heard, bytes(@"one two a\n"));
    CHECK(task.terminationStatus == 3 && task.terminationReason == NSTaskTerminationReasonExit);

    task = [NSTask launchedTaskWithLaunchPath:@"/bin/sleep" arguments:@[ @"100" ]];
    id observer =
        [NSNotificationCenter.defaultCenter addObserverForName:NSTaskDidTerminateNotification
                                                        object:task
                                                         queue:nil
                                                    usingBlock:^(NSNotification *news) {
                                                        note("ended");
                                                    }];
    [task terminate];
    [task waitUntilExit];
    CHECK(task.terminationStatus == SIGTERM &&
          task.terminationReason == NSTaskTerminationReasonUncaughtSignal);
    CHECK_NOTES("ended");
    [NSNotificationCenter.defaultCenter removeObserver:observer];
    NSError *error;
    CHECK(![NSTask launchedTaskWithExecutableURL:[NSURL fileURLWithPath:@"/no/such"]
                                       arguments:@[]
                                           error:&error
                              terminationHandler:nil] &&
          error.code == NSFileNoSuchFileError);
}

int main(void)
{
    char home[PATH_MAX];
    CHECK(chdir(mkdtemp((char[]){"home-XXXXXX"}) ?: "") == 0 && getcwd(home, sizeof home));
    setenv("HOME", home, 1);
    setenv("TMPDIR", home, 1);
    @autoreleasepool {
        manager = NSFileManager.defaultManager;
        CHECK_OBJECT(@"~".stringByExpandingTildeInPath, @(home));
        CHECK_OBJECT(NSTemporaryDirectory(), [@(home) stringByAppendingString:@"/"]);
        CHECK([[manager URLForDirectory:NSCachesDirectory
                               inDomain:NSUserDomainMask
                      appropriateForURL:nil
                                 create:YES
                                  error:NULL].path hasPrefix:@(home)]);
        NSString *documents =
            NSSearchPathForDirectoriesInDomains(NSDocumentDirectory, NSUserDomainMask, YES)[0];
        CHECK(NSSearchPathForDirectoriesInDomains(NSLibraryDirectory, NSUserDomainMask, YES)[0]
                  .length > strlen(home));
        CHECK([documents hasPrefix:@(home)] && [manager fileExistsAtPath:documents]);
        CHECK_EQUAL(@{NSFilePosixPermissions : @(S_IFREG | 0640)}.filePosixPermissions, 0640);
        NSURLRelationship relationship;
        CHECK([manager getRelationship:&relationship
                      ofDirectoryAtURL:manager.homeDirectoryForCurrentUser
                           toItemAtURL:[NSURL fileURLWithPath:documents]
                                 error:NULL] &&
              relationship == NSURLRelationshipContains);
        CHECK([manager getRelationship:&relationship
                           ofDirectory:NSDocumentDirectory
                              inDomain:0
                           toItemAtURL:[NSURL fileURLWithPath:documents]
                                 error:NULL] &&
              relationship == NSURLRelationshipSame);
        CHECK_RAISES(NSInvalidArgumentException, [manager removeFileAtPath:@"." handler:nil]);
        check_making();
        check_walking();
        check_nothing_is_lost();
        check_handles();
        check_tasks();
        CHECK([manager removeItemAtPath:@(home) error:NULL]);
    }
}
