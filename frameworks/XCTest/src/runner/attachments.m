// Saves a test's attachments when it ends, as FOLDER/Bundle/Class/method/NUMBER-NAME.

#import "runner.h"

@interface XCTAttachmentSaver : NSObject <XCTOwnObservation>
@property NSString *folder, *bundle;
@property NSMutableArray<XCTAttachment *> *pending;
@end

// A test's text must not lead out of the folder.
static NSString *file_name(NSString *text)
{
    NSString *name = [text_of(utf8_of(text)) stringByReplacingOccurrencesOfString:@"/"
                                                                       withString:@"_"];
    return [name isEqual:@".."] ? @"__" : name;
}

@implementation XCTAttachmentSaver

- (void)_didAttach:(XCTAttachment *)attachment
{
    @synchronized(self) {
        [self.pending addObject:attachment];
    }
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue
{
    for (XCTAttachment *attachment in [issue attachments])
        [self _didAttach:attachment];
}

- (void)testCaseDidFinish:(XCTestCase *)test
{
    NSArray<XCTAttachment *> *attachments;
    @synchronized(self) {
        attachments = self.pending;
        self.pending = [NSMutableArray array];
    }
    NSUInteger number = 0;
    for (XCTAttachment *attachment in attachments) {
        if (attachment.lifetime != XCTAttachmentLifetimeKeepAlways && [[test testRun] hasSucceeded])
            continue;
        NSString *folder = format(@"%@/%@/%@/%@", self.folder, self.bundle,
                                  file_name(NSStringFromClass([test class])),
                                  file_name(text_of([test _methodName])));
        NSString *path =
            format(@"%@/%lu-%@", folder, ++number, file_name(attachment.name ?: @"attachment"));
        [[NSFileManager defaultManager] createDirectoryAtPath:folder
                                  withIntermediateDirectories:YES
                                                   attributes:nil
                                                        error:NULL];
        if (![attachment._payload ?: [NSData data] writeToFile:path atomically:NO])
            fprintf(stderr, "xctest: warning: cannot write %s\n", utf8_of(path));
    }
}

@end

id<XCTestObservation> attachment_saver(NSString *folder, NSString *bundle)
{
    XCTAttachmentSaver *saver = [XCTAttachmentSaver new];
    // A test may change the current folder.
    saver.folder =
        [folder isAbsolutePath]
            ? folder
            : format(@"%@/%@", [[NSFileManager defaultManager] currentDirectoryPath], folder);
    saver.bundle = bundle;
    saver.pending = [NSMutableArray array];
    return saver;
}
