// Each type is one object to both frameworks, whichever made it, and ARC counts its references
// rightly.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions -framework Foundation -fsanitize=address
// LEVELS: -O1

#import <CoreGraphics/CoreGraphics.h>
#import <Foundation/Foundation.h>

#import "check.h"

#define OBJECT(reference) ((__bridge id)(reference))
#define CHECK_OBJECT(reference, ...) CHECK([OBJECT(reference) isEqual:(__VA_ARGS__)])
#define CHECK_OWNED(reference, ...) CHECK([CFBridgingRelease(reference) isEqual:(__VA_ARGS__)])
#define CHECK_RAISES(expected, ...) \
    @try { \
        __VA_ARGS__; \
        CHECK(!"an exception"); \
    } @catch (NSException * exception) { \
        CHECK([exception.name isEqual:expected]); \
    }

// The reference and the object are equal, by the rules of both frameworks.
static void check_pair(CFTypeRef made, id object, CFTypeID type, NSString *name)
{
    CFTypeRef bridged = (__bridge CFTypeRef)object;
    CHECK(CFGetTypeID(made) == type && CFGetTypeID(bridged) == type);
    CHECK_OWNED(CFCopyTypeIDDescription(type), name);
    CHECK(CFEqual(made, bridged) && CFEqual(bridged, made) && CFHash(made) == [object hash]);
    CHECK([object isEqual:CFBridgingRelease(made)]);
}

#define CHECK_PAIR(type, made, ...) check_pair(made, (__VA_ARGS__), type##GetTypeID(), @ #type)

static void check_types(void)
{
    const void *keys[] = {CFSTR("a"), CFSTR("é")}, *values[] = {kCFBooleanTrue, kCFNull};
    CHECK_PAIR(CFNull, CFRetain(kCFNull), NSNull.null);
    CHECK_PAIR(CFBoolean, CFRetain(kCFBooleanFalse), @NO);
    CHECK_PAIR(CFNumber, CFNumberCreate(NULL, kCFNumberCharType, &(char){1}), @1);
    CHECK_PAIR(CFString, CFRetain(CFSTR("plain")), @"plain");
    CHECK_PAIR(CFString, CFRetain(CFSTR("héllo 🌍")), @"héllo 🌍");
    CHECK_PAIR(CFString, CFStringCreateWithCString(NULL, "\xe9", kCFStringEncodingISOLatin1), @"é");
    CHECK_PAIR(CFData, CFDataCreate(NULL, (const UInt8 *)"ab", 2),
               [NSData dataWithBytes:"ab" length:2]);
    CHECK_PAIR(CFDate, CFDateCreate(NULL, -kCFAbsoluteTimeIntervalSince1970),
               [NSDate dateWithTimeIntervalSince1970:0]);
    CHECK_PAIR(CFArray, CFArrayCreate(NULL, keys, 2, &kCFTypeArrayCallBacks), @[ @"a", @"é" ]);
    CHECK_PAIR(CFSet, CFSetCreate(NULL, keys, 2, &kCFTypeSetCallBacks),
               [NSSet setWithArray:@[ @"a", @"é" ]]);
    CHECK_PAIR(CFSet, CFSetCreate(NULL, keys, 2, &kCFCopyStringSetCallBacks),
               [NSSet setWithArray:@[ @"a", @"é" ]]);
    CHECK_PAIR(
        CFDictionary,
        CFDictionaryCreate(NULL, keys, values, 2, &kCFTypeDictionaryKeyCallBacks,
                           &kCFTypeDictionaryValueCallBacks),
        @{@"a" : @YES,
          @"é" : NSNull.null});
    CHECK_PAIR(CFURL, CFURLCreateWithString(NULL, CFSTR("file:///a"), NULL),
               [NSURL URLWithString:@"file:///a"]);
    CHECK_PAIR(CFLocale, CFLocaleCreate(NULL, CFSTR("fr_FR")),
               [NSLocale localeWithLocaleIdentifier:@"fr_FR"]);
    CHECK_PAIR(CFCharacterSet, CFRetain(CFCharacterSetGetPredefined(kCFCharacterSetNewline)),
               NSCharacterSet.newlineCharacterSet);
    CHECK_PAIR(CFBundle, CFRetain(CFBundleGetMainBundle()), NSBundle.mainBundle);
    NSUUID *uuid = [NSUUID UUID];
    CHECK_PAIR(CFUUID, CFUUIDCreateFromString(NULL, (CFStringRef)uuid.UUIDString), uuid);
    CHECK_OWNED(CFUUIDCreateString(NULL, (__bridge CFUUIDRef)uuid), uuid.UUIDString);

    NSError *error = CFBridgingRelease(CFErrorCreateWithUserInfoKeysAndValues(
        NULL, kCFErrorDomainPOSIX, 2, (const void *[]){kCFErrorLocalizedDescriptionKey}, keys, 1));
    CHECK([error.domain isEqual:NSPOSIXErrorDomain] && error.code == 2 &&
          [error.localizedDescription isEqual:@"a"]);
    error = [NSError errorWithDomain:@"ours"
                                code:7
                            userInfo:@{NSLocalizedFailureReasonErrorKey : @"why"}];
    CFErrorRef bridged = (__bridge CFErrorRef)error;
    CHECK(CFGetTypeID(bridged) == CFErrorGetTypeID() && CFErrorGetCode(bridged) == 7);
    CHECK_OBJECT(CFErrorGetDomain(bridged), @"ours");
    CHECK_OWNED(CFErrorCopyFailureReason(bridged), @"why");
    CHECK_OWNED(CFErrorCopyUserInfo(bridged), error.userInfo);
    CHECK(!CFErrorCopyRecoverySuggestion(bridged));

    // ARC needs no bridge for a constant, or for an argument.
    CHECK((id)kCFNull == NSNull.null && (id)kCFBooleanTrue == @[ @YES ][0] &&
          (id)kCFBooleanFalse == [NSNumber numberWithBool:NO]);
    CHECK(CFGetTypeID((CFTypeRef)[NSObject new]) != CFStringGetTypeID());
    CHECK([(NSString *)CFSTR("a b") componentsSeparatedByString:@" "].count == 2);
    CHECK([[(NSString *)CFSTR("é") uppercaseString] isEqual:@"É"]);
    CHECK([@{@"key" : @1}[(id)CFSTR("key")] isEqual:@1]);
}

static void check_changes_through_both(void)
{
    NSMutableString *text = [@"a" mutableCopy];
    CFStringAppend((__bridge CFMutableStringRef)text, CFSTR("b"));
    NSMutableString *made =
        CFBridgingRelease(CFStringCreateMutableCopy(NULL, 0, (CFStringRef)text));
    [made appendString:@"c"];
    CHECK([text isEqual:@"ab"] && CFStringHasSuffix((CFStringRef)made, CFSTR("abc")));

    NSMutableData *data = CFBridgingRelease(CFDataCreateMutable(NULL, 0));
    [data appendBytes:"a" length:1];
    CFDataAppendBytes((__bridge CFMutableDataRef)data, (const UInt8 *)"b", 1);
    CHECK(data.length == 2 && CFDataGetBytePtr((CFDataRef)data)[0] == 'a');

    NSMutableDictionary *plain = [NSMutableDictionary dictionary];
    NSMutableDictionary *custom = CFBridgingRelease(CFDictionaryCreateMutable(
        NULL, 0, &kCFCopyStringDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks));
    for (NSMutableDictionary *each in @[ plain, custom ]) {
        CFDictionarySetValue((__bridge void *)each, (__bridge void *)text, CFSTR("one"));
        each[@"list"] = @[ @2 ];
        [each addEntriesFromDictionary:@{@"gone" : @3}];
        CFDictionaryRemoveValue((__bridge void *)each, CFSTR("gone"));
    }
    [text appendString:@" changed"];
    CHECK([custom isEqual:plain] && [plain isEqual:custom] && [custom[@"ab"] isEqual:@"one"]);
    CHECK([custom.allValues containsObject:@"one"] &&
          [[custom valueForKeyPath:@"list.@count"] isEqual:@1]);
    CHECK([[custom.description propertyList] count] == 2);
    NSData *json = [NSJSONSerialization dataWithJSONObject:custom options:0 error:NULL];
    CHECK([[NSJSONSerialization JSONObjectWithData:json options:0 error:NULL] isEqual:plain]);
    CHECK([[NSKeyedUnarchiver
        unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:custom]]
        isEqual:plain]);
    CHECK_OWNED(CFPropertyListCreateDeepCopy(NULL, (CFTypeRef)custom, kCFPropertyListImmutable),
                plain);

    id uncopyable = [NSObject new];
    CFDictionarySetValue((__bridge void *)plain, (__bridge void *)uncopyable, kCFNull);
    CFDictionarySetValue((__bridge void *)plain, (__bridge void *)uncopyable, CFSTR("again"));
    CHECK(plain.count == 3 && [plain[uncopyable] isEqual:@"again"]);

    CHECK_RAISES(NSGenericException, for (id key in custom)[custom removeObjectForKey:key]);
    CHECK_RAISES(NSInternalInconsistencyException, [(id)[custom copy] removeAllObjects]);
    CHECK_RAISES(NSInvalidArgumentException, [custom setObject:nil forKey:@"a"]);
}

static void check_ownership(void)
{
    NSMutableArray *unowning = CFBridgingRelease(CFArrayCreateMutable(NULL, 0, NULL));
    NSMutableSet *by_address = CFBridgingRelease(CFSetCreateMutable(NULL, 0, NULL));
    CFMutableDictionaryRef owning = CFDictionaryCreateMutable(
        NULL, 0, &kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks);
    __weak id weak;
    @autoreleasepool {
        id key = weak =
            [NSMutableArray arrayWithObject:@1]; // It is kept itself, and no copy of it.
        CFDictionarySetValue(owning, (__bridge void *)key, kCFNull);
        [unowning addObjectsFromArray:@[ key, @"z", @"y" ]];
        [by_address addObject:key];
        CHECK([by_address containsObject:key] && ![by_address containsObject:@[ @1 ]]);
        [unowning exchangeObjectAtIndex:0 withObjectAtIndex:2];
        CHECK(unowning.lastObject == key && [unowning indexOfObject:@"z"] == 1 &&
              [[unowning copy] count] == 3);
        CHECK_RAISES(NSRangeException, CFArrayRemoveValueAtIndex((__bridge void *)unowning, 3));
        [unowning removeLastObject];
        [unowning sortUsingComparator:^(NSString *left, NSString *right) {
            return [right compare:left];
        }];
        CHECK([[unowning componentsJoinedByString:@""] isEqual:@"zy"]);
    }
    @autoreleasepool {
        CHECK(weak);
    }
    CFRelease(owning);
    CHECK(!weak && by_address.count == 1);

    CFTypeRef held = CFBridgingRetain([NSObject new]);
    weak = OBJECT(held);
    CHECK_EQUAL(CFGetRetainCount(CFRetain(held)), 2);
    CFRelease(held);
    @autoreleasepool {
        CFAutorelease(held);
        CHECK(weak);
    }
    CHECK(!weak);
    CHECK_FATAL("CFRelease() called with NULL", CFRelease(NULL));
}

int main(void)
{
    @autoreleasepool {
        check_types();
        check_changes_through_both();
        check_ownership();

        NSRect rect = CGRectMake(1, 2, 3, 4);
        CHECK(CGRectEqualToRect(NSInsetRect(rect, 1, 1), CGRectInset(@(rect).rectValue, 1, 1)));
    }
}
