// Credentials by space and user. The default of a space is always one of its credentials.

#import <Foundation/NSException.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSURLCredential.h>
#import <Foundation/NSURLCredentialStorage.h>
#import <Foundation/NSURLProtectionSpace.h>
#include <dispatch/dispatch.h>

@implementation NSURLCredentialStorage {
    NSMutableDictionary<NSURLProtectionSpace *, NSDictionary *> *_credentials;
    NSMutableDictionary<NSURLProtectionSpace *, NSString *> *_defaultUsers;
}

+ (NSURLCredentialStorage *)sharedCredentialStorage
{
    static NSURLCredentialStorage *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        shared = [NSURLCredentialStorage new];
    });
    return shared;
}

- (instancetype)init
{
    self = [super init];
    _credentials = [NSMutableDictionary new];
    _defaultUsers = [NSMutableDictionary new];
    return self;
}

- (void)dealloc
{
    [_credentials release];
    [_defaultUsers release];
    [super dealloc];
}

- (NSDictionary *)allCredentials
{
    @synchronized(self) {
        return [[_credentials copy] autorelease];
    }
}

- (NSDictionary *)credentialsForProtectionSpace:(NSURLProtectionSpace *)space
{
    @synchronized(self) {
        return [[_credentials[space] retain] autorelease];
    }
}

- (NSURLCredential *)defaultCredentialForProtectionSpace:(NSURLProtectionSpace *)space
{
    @synchronized(self) {
        return [self credentialsForProtectionSpace:space][_defaultUsers[space]];
    }
}

typedef enum { SET, SET_DEFAULT, REMOVE } change_t;

static void change(NSURLCredentialStorage *self, change_t how, NSURLCredential *credential,
                   NSURLProtectionSpace *space)
{
    NSString *user = credential.user;
    if (!user || !space)
        [NSException raise:NSInvalidArgumentException
                    format:@"A storage needs a credential with a user, and a protection space"];
    @synchronized(self) {
        NSMutableDictionary *users =
            [NSMutableDictionary dictionaryWithDictionary:self->_credentials[space] ?: @{}];
        users[user] = how == REMOVE ? nil : credential;
        self->_credentials[space] = users.count ? [[users copy] autorelease] : nil;
        if (how == SET_DEFAULT)
            self->_defaultUsers[space] = user;
        else if (how == REMOVE && [self->_defaultUsers[space] isEqual:user])
            self->_defaultUsers[space] = nil;
    }
    [NSNotificationCenter.defaultCenter
        postNotificationName:NSURLCredentialStorageChangedNotification
                      object:self];
}

- (void)setCredential:(NSURLCredential *)credential forProtectionSpace:(NSURLProtectionSpace *)space
{
    change(self, SET, credential, space);
}

- (void)setDefaultCredential:(NSURLCredential *)credential
          forProtectionSpace:(NSURLProtectionSpace *)space
{
    change(self, SET_DEFAULT, credential, space);
}

- (void)removeCredential:(NSURLCredential *)credential
      forProtectionSpace:(NSURLProtectionSpace *)space
{
    change(self, REMOVE, credential, space);
}

@end
