#include <unistd.h> // A Mac's Foundation brings it, and so programs call sleep without it.

@interface NSObject (GraftMacMethods)
// The same as -description, unless a subclass overrides it.
@property (readonly, copy) NSString *debugDescription;
+ (NSString *)debugDescription;
@end

@interface NSProxy (GraftMacMethods)
@property (readonly, copy) NSString *debugDescription;
@end
