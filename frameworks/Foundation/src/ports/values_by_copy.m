// These values cross a connection as copies, as strings and numbers do, unless declared byref.

#import <Foundation/NSPortCoder.h>
#import <Foundation/NSTimeZone.h>
#import <Foundation/NSURL.h>

#define BY_COPY(Value) \
    @implementation Value (NSDistributedObjects) \
    -(id)replacementObjectForPortCoder : (NSPortCoder *)coder \
    { \
        return coder.isByref ? [super replacementObjectForPortCoder:coder] : self; \
    } \
    @end

BY_COPY(NSTimeZone)
BY_COPY(NSURL)
