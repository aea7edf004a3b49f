#import <GNUstepBase/GSLock.h>
#import <GNUstepBase/NSLock+GNUstepBase.h>
