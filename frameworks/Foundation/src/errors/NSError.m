// Errors, worded as on a Mac. A text comes from userInfo, from the provider that a program has set
// for the domain, or from what Foundation knows of its own domains, in that order.

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSValue.h>
#include <string.h>

#import "support/errors.h"

NSErrorDomain const NSMachErrorDomain = @"NSMachErrorDomain";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";

typedef id (^provider_t)(NSError *, NSErrorUserInfoKey);

// Guarded by @synchronized on the class.
static NSMutableDictionary<NSErrorDomain, provider_t> *providers;

static const struct {
    NSInteger code;
    NSString *description, *reason;
} cocoa_texts[] = {
    {NSFileNoSuchFileError, @"The file doesn’t exist.", @"The file doesn’t exist."},
    {NSFileReadUnknownError, @"The file couldn’t be opened.", nil},
    {NSFileReadNoPermissionError,
     @"The file couldn’t be opened because you don’t have permission to view it.",
     @"You don’t have permission."},
    {NSFileReadCorruptFileError,
     @"The file couldn’t be opened because it isn’t in the correct format.",
     @"The file isn’t in the correct format."},
    {NSFileReadNoSuchFileError, @"The file couldn’t be opened because it doesn’t exist.",
     @"The file doesn’t exist."},
    {NSFileWriteUnknownError, @"The file couldn’t be saved.", nil},
    {NSFileWriteNoPermissionError, @"The file couldn’t be saved because you don’t have permission.",
     @"You don’t have permission."},
    {NSKeyValueValidationError, @"The value is invalid.", @"The value is invalid."},
    {NSFormattingError, @"The value is invalid.", @"The value is invalid."},
    {NSUserCancelledError, @"The operation was cancelled.", nil},
    {NSFeatureUnsupportedError,
     @"The requested operation couldn’t be completed because the feature is not supported.",
     @"The feature is not supported."},
    {NSPropertyListReadCorruptError,
     @"The data couldn’t be read because it isn’t in the correct format.",
     @"The data is not in the correct format."},
    {NSCoderReadCorruptError, @"The data couldn’t be read because it isn’t in the correct format.",
     @"The data isn’t in the correct format."},
    {NSCoderValueNotFoundError, @"The data couldn’t be read because it is missing.",
     @"The data is missing."},
    {NSCoderInvalidValueError,
     @"The data couldn’t be written because it isn’t in the correct format.",
     @"The data isn’t in the correct format."},
};

static NSString *built_in_text(NSError *error, NSErrorUserInfoKey key)
{
    bool is_reason = key == NSLocalizedFailureReasonErrorKey;
    if (is_reason && [error.domain isEqual:NSPOSIXErrorDomain])
        return @(strerror((int)error.code));
    if ((is_reason || key == NSLocalizedDescriptionKey) &&
        [error.domain isEqual:NSCocoaErrorDomain])
        for (size_t i = 0; i < sizeof cocoa_texts / sizeof *cocoa_texts; i++)
            if (cocoa_texts[i].code == error.code)
                return is_reason ? cocoa_texts[i].reason : cocoa_texts[i].description;
    return nil;
}

static id provided_value(NSError *error, NSErrorUserInfoKey key)
{
    provider_t provider = [NSError userInfoValueProviderForDomain:error.domain];
    return (provider ? provider(error, key) : nil) ?: built_in_text(error, key);
}

static id value_for(NSError *error, NSErrorUserInfoKey key)
{
    return error.userInfo[key] ?: provided_value(error, key);
}

static NSString *with_reason(NSString *failure, NSError *error)
{
    NSString *reason = failure ? error.localizedFailureReason : nil;
    return reason ? [NSString stringWithFormat:@"%@ %@", failure, reason] : failure;
}

static NSString *short_domain(NSErrorDomain domain)
{
    return @{
        NSCocoaErrorDomain : @"Cocoa",
        NSOSStatusErrorDomain : @"OSStatus",
        NSMachErrorDomain : @"Mach"
    }[domain]
               ?: domain;
}

// Base 1.28 gave these keys the names of their constants, and archives hold them so.
static NSDictionary *with_current_keys(NSDictionary *info)
{
    NSDictionary *renamed = @{
        @"NSLocalizedDescriptionKey" : NSLocalizedDescriptionKey,
        @"NSLocalizedFailureReasonErrorKey" : NSLocalizedFailureReasonErrorKey,
        @"NSLocalizedRecoveryOptionsErrorKey" : NSLocalizedRecoveryOptionsErrorKey,
        @"NSLocalizedRecoverySuggestionErrorKey" : NSLocalizedRecoverySuggestionErrorKey,
        @"NSRecoveryAttempterErrorKey" : NSRecoveryAttempterErrorKey,
        @"NSStringEncodingErrorKey" : NSStringEncodingErrorKey,
        @"NSURLErrorKey" : NSURLErrorKey,
        @"NSUnderlyingErrorKey" : NSUnderlyingErrorKey,
    };
    NSMutableDictionary *current = [NSMutableDictionary dictionary];
    for (id key in info)
        current[renamed[key] ?: key] = info[key];
    return current;
}

@implementation NSError {
    NSErrorDomain _domain;
    NSInteger _code;
    NSDictionary *_userInfo;
}

+ (instancetype)errorWithDomain:(NSErrorDomain)domain
                           code:(NSInteger)code
                       userInfo:(NSDictionary *)userInfo
{
    return [[[self alloc] initWithDomain:domain code:code userInfo:userInfo] autorelease];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain
                          code:(NSInteger)code
                      userInfo:(NSDictionary *)userInfo
{
    REQUIRE_ARGUMENT(domain);
    if ((self = [super init])) {
        _domain = [domain copy];
        _code = code;
        _userInfo = [userInfo copy];
    }
    return self;
}

- (void)dealloc
{
    [_domain release];
    [_userInfo release];
    [super dealloc];
}

- (NSErrorDomain)domain
{
    return _domain;
}

- (NSInteger)code
{
    return _code;
}

- (NSDictionary *)userInfo
{
    return _userInfo ?: @{};
}

- (NSArray<NSError *> *)underlyingErrors
{
    NSError *single = self.userInfo[NSUnderlyingErrorKey];
    NSArray *several = self.userInfo[NSMultipleUnderlyingErrorsKey] ?: @[];
    return single ? [@[ single ] arrayByAddingObjectsFromArray:several] : several;
}

+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain provider:(provider_t)provider
{
    @synchronized(NSError.class) {
        providers = providers ?: [NSMutableDictionary new];
        providers[domain] = [[provider copy] autorelease];
    }
}

+ (provider_t)userInfoValueProviderForDomain:(NSErrorDomain)domain
{
    @synchronized(NSError.class) {
        return [[providers[domain] retain] autorelease];
    }
}

- (NSString *)localizedDescription
{
    NSDictionary *info = self.userInfo;
    NSString *text = info[NSLocalizedDescriptionKey];
    text = text ?: with_reason(info[NSLocalizedFailureErrorKey], self);
    text = text ?: provided_value(self, NSLocalizedDescriptionKey);
    text = text ?: with_reason(provided_value(self, NSLocalizedFailureErrorKey), self);
    if (text)
        return text;
    NSString *reason = self.localizedFailureReason;
    if (!reason)
        reason =
            [NSString stringWithFormat:@"(%@ error %ld.)", short_domain(self.domain), self.code];
    return [NSString stringWithFormat:@"The operation couldn’t be completed. %@", reason];
}

- (NSString *)localizedFailureReason
{
    return value_for(self, NSLocalizedFailureReasonErrorKey);
}

- (NSString *)localizedRecoverySuggestion
{
    return value_for(self, NSLocalizedRecoverySuggestionErrorKey);
}

- (NSArray<NSString *> *)localizedRecoveryOptions
{
    return value_for(self, NSLocalizedRecoveryOptionsErrorKey);
}

- (id)recoveryAttempter
{
    return value_for(self, NSRecoveryAttempterErrorKey);
}

- (NSString *)helpAnchor
{
    return value_for(self, NSHelpAnchorErrorKey);
}

- (NSString *)description
{
    NSDictionary *info = self.userInfo;
    NSString *summary =
        info[NSLocalizedDescriptionKey] ?: value_for(self, NSDebugDescriptionErrorKey);
    summary = summary ?: provided_value(self, NSLocalizedDescriptionKey);
    summary = summary ?: self.localizedFailureReason;
    NSMutableString *text = [NSMutableString
        stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code, summary];
    NSMutableArray *entries = [NSMutableArray array];
    for (id key in info) {
        id value = info[key];
        [entries addObject:[value isKindOfClass:NSError.class]
                               ? [NSString stringWithFormat:@"%@=%p {%@}", key, value, value]
                               : [NSString stringWithFormat:@"%@=%@", key, value]];
    }
    [entries sortUsingSelector:@selector(compare:)];
    if (entries.count)
        [text appendFormat:@" UserInfo={%@}", [entries componentsJoinedByString:@", "]];
    return text;
}

- (BOOL)isEqual:(NSError *)other
{
    return self == other ||
           ([other isKindOfClass:NSError.class] && self.code == other.code &&
            [self.domain isEqual:other.domain] && [self.userInfo isEqual:other.userInfo]);
}

- (NSUInteger)hash
{
    return self.domain.hash + (NSUInteger)self.code;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    NSDictionary *info = self.userInfo.count ? self.userInfo : nil;
    if (coder.allowsKeyedCoding) {
        [coder encodeInteger:self.code forKey:@"NSCode"];
        [coder encodeObject:self.domain forKey:@"NSDomain"];
        [coder encodeObject:info forKey:@"NSUserInfo"];
    } else {
        [coder encodeValueOfObjCType:@encode(int) at:&(int){(int)self.code}];
        [coder encodeObject:self.domain];
        [coder encodeObject:info];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSInteger code;
    id domain, info;
    if (coder.allowsKeyedCoding) {
        NSSet *classes = [NSSet setWithArray:@[
            NSDictionary.class, NSArray.class, NSSet.class, NSString.class, NSValue.class,
            NSData.class, NSDate.class, NSURL.class, NSNull.class, NSError.class
        ]];
        code = [coder decodeIntegerForKey:@"NSCode"];
        domain = [coder decodeObjectOfClass:NSString.class forKey:@"NSDomain"];
        classes = [classes setByAddingObjectsFromSet:coder.allowedClasses ?: classes];
        info = [coder decodeObjectOfClasses:classes forKey:@"NSUserInfo"];
    } else {
        int narrow;
        [coder decodeValueOfObjCType:@encode(int) at:&narrow];
        code = narrow;
        domain = [coder decodeObject];
        info = [coder decodeObject];
    }
    if (![domain isKindOfClass:NSString.class] ||
        (info && ![info isKindOfClass:NSDictionary.class])) {
        [self release];
        return nil;
    }
    return [self initWithDomain:domain code:code userInfo:with_current_keys(info)];
}

@end
