// Issues, and the places that they name.

#import "internal.h"

@implementation XCTSourceCodeLocation {
  @package
    // As the compiler spelled it, which may be relative.
    NSString *_path;
}

- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber
{
    return [self initWithFilePath:[fileURL path] lineNumber:lineNumber];
}

- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber
{
    if ((self = [super init])) {
        _path = [filePath copy] ?: @"<unknown>";
        _lineNumber = lineNumber;
    }
    return self;
}

- (NSURL *)fileURL
{
    return [NSURL fileURLWithPath:_path];
}
- (NSString *)description
{
    return format(@"%@:%ld", _path, _lineNumber);
}
- (NSUInteger)hash
{
    return [_path hash] ^ _lineNumber;
}

- (BOOL)isEqual:(XCTSourceCodeLocation *)other
{
    return [other isKindOfClass:[XCTSourceCodeLocation class]] &&
           _lineNumber == other->_lineNumber && [_path isEqual:other->_path];
}

@end

@implementation XCTSourceCodeSymbolInfo

- (instancetype)initWithImageName:(NSString *)imageName
                       symbolName:(NSString *)symbolName
                         location:(XCTSourceCodeLocation *)location
{
    if ((self = [super init])) {
        _imageName = [imageName copy];
        _symbolName = [symbolName copy];
        _location = location;
    }
    return self;
}

@end

@implementation XCTSourceCodeFrame

- (instancetype)initWithAddress:(uint64_t)address
{
    return [self initWithAddress:address symbolInfo:nil];
}

- (instancetype)initWithAddress:(uint64_t)address symbolInfo:(XCTSourceCodeSymbolInfo *)symbolInfo
{
    if ((self = [super init])) {
        _address = address;
        _symbolInfo = symbolInfo;
    }
    return self;
}

@end

@implementation XCTSourceCodeContext

- (instancetype)init
{
    return [self initWithLocation:nil];
}

- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location
{
    return [self initWithCallStackAddresses:[NSThread callStackReturnAddresses] location:location];
}

- (instancetype)initWithCallStackAddresses:(NSArray<NSNumber *> *)addresses
                                  location:(XCTSourceCodeLocation *)location
{
    NSMutableArray *frames = [NSMutableArray array];
    for (NSNumber *address in addresses)
        [frames addObject:[[XCTSourceCodeFrame alloc]
                              initWithAddress:(uintptr_t)[address pointerValue]]];
    return [self initWithCallStack:frames location:location];
}

- (instancetype)initWithCallStack:(NSArray<XCTSourceCodeFrame *> *)callStack
                         location:(XCTSourceCodeLocation *)location
{
    if ((self = [super init])) {
        _callStack = [callStack copy];
        _location = location;
    }
    return self;
}

@end

@interface XCTIssue () {
  @protected
    XCTIssueType _type;
    NSString *_compactDescription, *_detailedDescription;
    XCTSourceCodeContext *_sourceCodeContext;
    NSError *_associatedError;
    NSArray *_attachments;
}
@end

@implementation XCTIssue

- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription
{
    return [self initWithType:type
           compactDescription:compactDescription
          detailedDescription:nil
            sourceCodeContext:[XCTSourceCodeContext new]
              associatedError:nil
                  attachments:@[]];
}

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(NSError *)associatedError
                 attachments:(NSArray *)attachments
{
    if ((self = [super init])) {
        _type = type;
        _compactDescription = [compactDescription copy] ?: @"";
        _detailedDescription = [detailedDescription copy];
        _sourceCodeContext = sourceCodeContext;
        _associatedError = associatedError;
        _attachments = [attachments copy] ?: @[];
    }
    return self;
}

- (id)_copyAs:(Class)cls
{
    return [[cls alloc] initWithType:_type
                  compactDescription:_compactDescription
                 detailedDescription:_detailedDescription
                   sourceCodeContext:_sourceCodeContext
                     associatedError:_associatedError
                         attachments:_attachments];
}

- (id)copyWithZone:(NSZone *)zone
{
    return self;
}
- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [self _copyAs:[XCTMutableIssue class]];
}

- (NSString *)description
{
    NSArray *kinds = @[
        @"Assertion Failure", @"Thrown Error", @"Uncaught Exception", @"Performance Regression",
        @"System Failure", @"Unmatched Expected Failure"
    ];
    NSString *kind = (NSUInteger)_type < [kinds count] ? kinds[_type] : @"Issue";
    if (!issue_file(self))
        return format(@"%@: %@", kind, _compactDescription);
    return format(@"%@ at %@: %@", kind, [issue_place(self) lastPathComponent],
                  _compactDescription);
}

@end

@implementation XCTMutableIssue

@dynamic type, compactDescription, detailedDescription, sourceCodeContext, associatedError,
    attachments;

- (id)copyWithZone:(NSZone *)zone
{
    return [self _copyAs:[XCTIssue class]];
}
- (void)setType:(XCTIssueType)type
{
    _type = type;
}
- (void)setCompactDescription:(NSString *)text
{
    _compactDescription = [text copy];
}
- (void)setDetailedDescription:(NSString *)text
{
    _detailedDescription = [text copy];
}
- (void)setSourceCodeContext:(XCTSourceCodeContext *)context
{
    _sourceCodeContext = context;
}
- (void)setAssociatedError:(NSError *)error
{
    _associatedError = error;
}
- (void)setAttachments:(NSArray *)attachments
{
    _attachments = [attachments copy];
}
- (void)addAttachment:(XCTAttachment *)attachment
{
    _attachments = [_attachments arrayByAddingObject:attachment];
}

@end

XCTIssue *issue_at(XCTIssueType type, NSString *description, NSString *file, NSUInteger line)
{
    XCTSourceCodeLocation *location =
        file ? [[XCTSourceCodeLocation alloc] initWithFilePath:file lineNumber:line] : nil;
    return [[XCTIssue alloc] initWithType:type
                       compactDescription:description
                      detailedDescription:nil
                        sourceCodeContext:[[XCTSourceCodeContext alloc] initWithLocation:location]
                          associatedError:nil
                              attachments:@[]];
}

XCTIssue *issue_for_exception(id exception)
{
    if (![exception isKindOfClass:[NSException class]]) {
        NSString *what = exception ? format(@"\"%@\"", exception) : @"an unknown exception";
        return issue_at(XCTIssueTypeUncaughtException, format(@"failed: caught %@", what), nil, 0);
    }
    return [[XCTIssue alloc]
               initWithType:XCTIssueTypeUncaughtException
         compactDescription:format(@"failed: caught \"%@\", \"%@\"", [exception name],
                                   [exception reason])
        detailedDescription:[[exception callStackSymbols] componentsJoinedByString:@"\n"]
          sourceCodeContext:[[XCTSourceCodeContext alloc]
                                initWithCallStackAddresses:[exception callStackReturnAddresses]
                                                  location:nil]
            associatedError:nil
                attachments:@[]];
}

bool issue_is_unexpected(XCTIssue *issue)
{
    XCTIssueType type = [issue type];
    return type == XCTIssueTypeUncaughtException || type == XCTIssueTypeThrownError ||
           type == XCTIssueTypeSystem;
}

NSString *issue_file(XCTIssue *issue)
{
    XCTSourceCodeLocation *location = [[issue sourceCodeContext] location];
    return location ? location->_path : nil;
}

NSString *issue_place(XCTIssue *issue)
{
    return [[[issue sourceCodeContext] location] description] ?: @"<unknown>:0";
}
