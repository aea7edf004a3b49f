// The class of protocols. To ask about one, use the protocol_ functions of <objc/runtime.h>.

#ifndef _OBJC_PROTOCOL_H_
#define _OBJC_PROTOCOL_H_

#include <objc/NSObject.h>
#include <objc/runtime.h>

#ifdef __OBJC__

/// Every protocol is an instance of this class, and lives as long as the program.
OBJC_VISIBLE @interface Protocol : NSObject
@end

#endif

#endif
