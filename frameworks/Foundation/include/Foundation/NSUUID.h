// Universally unique identifiers. A new one is random: version 4 of RFC 4122.
#ifndef __NSUUID_h_GNUSTEP_BASE_INCLUDE
#define __NSUUID_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>

@class NSString;

typedef unsigned char uuid_t[16]; // as libuuid has it
typedef uuid_t gsuuid_t;

NS_ASSUME_NONNULL_BEGIN

@interface NSUUID : NSObject <NSCopying, NSSecureCoding>
+ (instancetype)UUID;
- (instancetype)init;
- (nullable instancetype)initWithUUIDString:(NSString *)string;
- (instancetype)initWithUUIDBytes:(const unsigned char *_Nullable)bytes;
- (void)getUUIDBytes:(unsigned char *)bytes;
- (NSComparisonResult)compare:(NSUUID *)other;
@property (readonly, copy) NSString *UUIDString;
@end

NS_ASSUME_NONNULL_END

#endif
