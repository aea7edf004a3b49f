// A user's name and password. Credentials of TLS need the Security framework, and are absent.

#import <Foundation/NSObject.h>

@class NSString;

NS_ASSUME_NONNULL_BEGIN

// There is no keychain, so that a storage keeps none for longer than the process lives.
typedef NS_ENUM(NSUInteger, NSURLCredentialPersistence) {
    NSURLCredentialPersistenceNone,
    NSURLCredentialPersistenceForSession,
    NSURLCredentialPersistencePermanent,
    NSURLCredentialPersistenceSynchronizable
};

@interface NSURLCredential : NSObject <NSCopying>
+ (NSURLCredential *)credentialWithUser:(NSString *)user
                               password:(NSString *)password
                            persistence:(NSURLCredentialPersistence)persistence;
- (instancetype)initWithUser:(NSString *)user
                    password:(NSString *)password
                 persistence:(NSURLCredentialPersistence)persistence;
@property (nullable, readonly, copy) NSString *user, *password;
@property (readonly) BOOL hasPassword;
@property (readonly) NSURLCredentialPersistence persistence;
@end

NS_ASSUME_NONNULL_END
