// Every reader of project files. The first line of an input names a file, and the rest is that
// file's contents. A reader may refuse it with a Failure, and must do nothing worse.

#import "plan/imports.h"
#import "read/checkouts.h"
#import "read/package.h"
#import "read/settings.h"
#import "read/xcode.h"
#import "support/inputs.h"
#import "support/outputs.h"

static NSString *folder;

static void remove_folder(void) { remove_tree(folder); }

static void read_file(NSString *name, NSData *contents)
{
    Context *context = [Context new];
    context.buildFolder = path_join(folder, @"build");
    context.runsScripts = true; // This only makes the reader work out every setting.
    NSString *path = path_join(folder, name);
    write_bytes(path, contents);
    if ([name hasSuffix:@".xcconfig"]) {
        Settings *settings = [[Settings alloc] initWithConditions:@{@"sdk" : @"macosx"}];
        [settings add:read_xcconfig(path)];
        for (NSString *setting in [settings allValues])
            [settings list:setting];
    } else if ([name hasSuffix:@".pbxproj"]) {
        read_xcode_project(path_parent(path), context);
    } else if ([name hasSuffix:@".xcworkspacedata"]) {
        read_workspace(path_parent(path));
    } else if ([name hasSuffix:@".xcscheme"]) {
        read_scheme(path);
    } else if ([name hasSuffix:@".xctestplan"]) {
        write_text(path_join(folder, @"P.xcodeproj/a/b/S.xcscheme"),
                   @"<Scheme><TestPlanReference reference='container:A.xctestplan'/></Scheme>");
        read_scheme(path_join(folder, @"P.xcodeproj/a/b/S.xcscheme"));
    } else if ([name hasSuffix:@".swift"]) {
        read_package(path, context);
    } else if ([name hasSuffix:@".resolved"]) {
        [[[Checkouts alloc] initWithFolder:context.buildFolder] readPins:path];
    } else {
        for (Import *import in scan_imports(contents))
            if (NSMaxRange(import.range) > [contents length])
                abort();
    }
}

// Foundation keeps some of what it allocates for as long as the process lives.
const char *__asan_default_options(void) { return "detect_leaks=0"; }

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    @autoreleasepool {
        if (!folder) {
            char name[] = "/tmp/graft-fuzz-XXXXXX";
            if (!mkdtemp(name))
                abort();
            folder = @(name);
            atexit(remove_folder);
            write_text(path_join(folder, @"Sources/A/a.c"), @"");
        }
        const uint8_t *end = memchr(bytes, '\n', size);
        NSString *name = [[NSString alloc] initWithBytes:bytes
                                                  length:end ? end - bytes : 0
                                                encoding:NSUTF8StringEncoding];
        Strings *names = @[
            @"A.xcconfig", @"A.xcodeproj/project.pbxproj",
            @"A.xcworkspace/contents.xcworkspacedata", @"A.xcscheme", @"A.xctestplan",
            @"Package.swift", @"Package.resolved", @"A.m"
        ];
        if (!name || ![names containsObject:name])
            return 0;
        inputs_forget();
        failure_of(^{
            read_file(name, [NSData dataWithBytes:end + 1 length:bytes + size - end - 1]);
        });
    }
    return 0;
}
