// Errors are equal by value, worded as on a Mac, and survive a secure archive.
// FLAGS: -fobjc-arc -framework Foundation

#import "../parts/core.h"

static NSError *error_with(NSErrorDomain domain, NSInteger code, NSDictionary *info)
{
    return [NSError errorWithDomain:domain code:code userInfo:info];
}

static void check_wording(void)
{
    NSError *bare = error_with(@"Shop", 7, nil);
    CHECK_SAME(bare.userInfo, @{});
    CHECK_SAME(bare.localizedDescription, @"The operation couldn’t be completed. (Shop error 7.)");
    CHECK_SAME(bare.description, @"Error Domain=Shop Code=7 \"(null)\"");

    NSError *missing = error_with(NSPOSIXErrorDomain, ENOENT, nil);
    CHECK_SAME(missing.localizedDescription,
               @"The operation couldn’t be completed. No such file or directory");
    CHECK_SAME(error_with(NSCocoaErrorDomain, 99, nil).localizedDescription,
               @"The operation couldn’t be completed. (Cocoa error 99.)");
    CHECK_SAME(error_with(NSCocoaErrorDomain, NSUserCancelledError, nil).localizedDescription,
               @"The operation was cancelled.");

    NSError *outer =
        error_with(@"Shop", 1, @{NSLocalizedDescriptionKey : @"Shut", NSUnderlyingErrorKey : bare});
    CHECK_SAME(
        outer.description,
        [NSString stringWithFormat:@"Error Domain=Shop Code=1 \"Shut\" UserInfo={"
                                   @"NSLocalizedDescription=Shut, NSUnderlyingError=%p {%@}}",
                                   bare, bare]);
    CHECK_SAME(outer.underlyingErrors, @[ bare ]);
    CHECK([error_with(@"Shop", 1, @{@1 : @2}).description hasSuffix:@"UserInfo={1=2}"]);

    NSDictionary *halves = @{
        NSLocalizedFailureErrorKey : @"No sale.",
        NSLocalizedFailureReasonErrorKey : @"No stock."
    };
    CHECK_SAME(error_with(@"Shop", 2, halves).localizedDescription, @"No sale. No stock.");
}

static void check_providers(void)
{
    NSString *advice = [@"Come back" mutableCopy];
    [NSError setUserInfoValueProviderForDomain:@"Lazy"
                                      provider:^id(NSError *error, NSErrorUserInfoKey key) {
                                          return [key isEqual:NSLocalizedRecoverySuggestionErrorKey]
                                                     ? advice
                                                     : nil;
                                      }];
    CHECK_SAME(error_with(@"Lazy", 1, nil).localizedRecoverySuggestion, advice);
    CHECK_SAME(error_with(@"Lazy", 1, @{NSLocalizedRecoverySuggestionErrorKey : @"Stay"})
                   .localizedRecoverySuggestion,
               @"Stay");
    [NSError setUserInfoValueProviderForDomain:@"Lazy" provider:nil];
    CHECK(!error_with(@"Lazy", 1, nil).localizedRecoverySuggestion);
}

static NSError *through_archive(NSError *error)
{
    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:error
                                         requiringSecureCoding:YES
                                                         error:NULL];
    return [NSKeyedUnarchiver unarchivedObjectOfClass:NSError.class fromData:data error:NULL];
}

int main(void)
{
    @autoreleasepool {
        check_wording();
        check_providers();

        NSMutableDictionary *info = [@{@"items" : @[ @1 ]} mutableCopy];
        info[NSUnderlyingErrorKey] = error_with(@"Inner", 1, nil);
        NSError *error = error_with(@"Shop", NSIntegerMax, info);
        CHECK_SAME(through_archive(error), error);
        CHECK_EQUAL(through_archive(error).hash, error.hash);
        [info removeAllObjects];
        CHECK(![error isEqual:error_with(@"Shop", NSIntegerMax, info)]);

        // The key that Base 1.28 wrote.
        NSError *old = error_with(@"Shop", 1, @{@"NSLocalizedDescriptionKey" : @"Shut"});
        CHECK_SAME(through_archive(old).localizedDescription, @"Shut");

        CHECK([NSError new].description);
        CHECK_RAISES(NSInvalidArgumentException, error_with(nil, 1, nil));
    }
}
