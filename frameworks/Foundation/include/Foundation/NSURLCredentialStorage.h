// The credentials that are known for each protection space. Any thread may use a storage.

#import <Foundation/NSDictionary.h>

@class NSString, NSURLCredential, NSURLProtectionSpace;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSURLCredentialStorageChangedNotification;

@interface NSURLCredentialStorage : NSObject

@property (class, readonly, strong) NSURLCredentialStorage *sharedCredentialStorage;

// The keys of the inner dictionaries are users' names.
@property (readonly, copy)
    NSDictionary<NSURLProtectionSpace *, NSDictionary<NSString *, NSURLCredential *> *>
        *allCredentials;
- (nullable NSDictionary<NSString *, NSURLCredential *> *)credentialsForProtectionSpace:
    (NSURLProtectionSpace *)space;
- (void)setCredential:(NSURLCredential *)credential
    forProtectionSpace:(NSURLProtectionSpace *)space;
- (void)removeCredential:(NSURLCredential *)credential
      forProtectionSpace:(NSURLProtectionSpace *)space;

- (nullable NSURLCredential *)defaultCredentialForProtectionSpace:(NSURLProtectionSpace *)space;
- (void)setDefaultCredential:(NSURLCredential *)credential
          forProtectionSpace:(NSURLProtectionSpace *)space;

@end

NS_ASSUME_NONNULL_END
