// Attachments, and the activities that add them to the test that is running.

#import "internal.h"
#import "log.h"

@implementation XCTAttachment

- (instancetype)initWithUniformTypeIdentifier:(NSString *)identifier
                                         name:(NSString *)name
                                      payload:(NSData *)payload
                                     userInfo:(NSDictionary *)userInfo
{
    if ((self = [super init])) {
        _uniformTypeIdentifier = [identifier copy] ?: @"public.data";
        _name = [name copy];
        __payload = [payload copy];
        _userInfo = [userInfo copy];
        _lifetime = XCTAttachmentLifetimeDeleteOnSuccess;
    }
    return self;
}

+ (instancetype)attachmentWithUniformTypeIdentifier:(NSString *)identifier
                                               name:(NSString *)name
                                            payload:(NSData *)payload
                                           userInfo:(NSDictionary *)userInfo
{
    return [[self alloc] initWithUniformTypeIdentifier:identifier
                                                  name:name
                                               payload:payload
                                              userInfo:userInfo];
}

+ (instancetype)attachmentWithData:(NSData *)payload uniformTypeIdentifier:(NSString *)identifier
{
    return [self attachmentWithUniformTypeIdentifier:identifier
                                                name:nil
                                             payload:payload
                                            userInfo:nil];
}

+ (instancetype)attachmentWithData:(NSData *)payload
{
    return [self attachmentWithData:payload uniformTypeIdentifier:@"public.data"];
}

+ (instancetype)attachmentWithString:(NSString *)string
{
    return [self attachmentWithData:[string dataUsingEncoding:NSUTF8StringEncoding
                                         allowLossyConversion:YES]
              uniformTypeIdentifier:@"public.plain-text"];
}

+ (instancetype)attachmentWithPlistObject:(id)object
{
    NSData *data = [NSPropertyListSerialization dataWithPropertyList:object
                                                              format:NSPropertyListXMLFormat_v1_0
                                                             options:0
                                                               error:NULL];
    if (!data)
        violate_api(@"the object of an attachment is not a property list.");
    return [self attachmentWithData:data uniformTypeIdentifier:@"com.apple.xml-property-list"];
}

+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url
{
    NSData *data = [NSData dataWithContentsOfFile:[url path]];
    if (!data)
        violate_api(format(@"the file of an attachment cannot be read: %@", url));
    return [self attachmentWithUniformTypeIdentifier:nil
                                                name:[url lastPathComponent]
                                             payload:data
                                            userInfo:nil];
}

@end

static void attach(XCTAttachment *attachment)
{
    [[XCTestObservationCenter sharedTestObservationCenter] _tell:@selector(_didAttach:)
                                                           about:attachment];
}

@implementation XCTestCase (XCTActivity)
@dynamic name;
- (void)addAttachment:(XCTAttachment *)attachment
{
    attach(attachment);
}
@end

@interface XCTNamedActivity : NSObject <XCTActivity>
@property (copy) NSString *name;
@end

@implementation XCTNamedActivity
- (void)addAttachment:(XCTAttachment *)attachment
{
    attach(attachment);
}
@end

@implementation XCTContext

+ (void)runActivityNamed:(NSString *)name block:(XCT_NOESCAPE void (^)(id<XCTActivity>))block
{
    static __thread int depth;
    NSTimeInterval elapsed = -[[[current_test() testRun] startDate] timeIntervalSinceNow];
    log_line(format(@"    t = %8.2fs %*s%@", elapsed, 4 * depth, "", name));
    XCTNamedActivity *activity = [XCTNamedActivity new];
    activity.name = name;
    depth++;
    @try {
        block(activity);
    } @finally {
        depth--;
    }
}

@end
