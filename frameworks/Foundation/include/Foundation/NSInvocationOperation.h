// GNUstep has a header of this name.
#import <Foundation/NSOperation.h>
