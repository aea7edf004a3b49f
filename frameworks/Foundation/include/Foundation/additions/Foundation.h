#include <unistd.h> // A Mac's Foundation brings it, and so programs call sleep without it.

@interface NSProxy (GraftMacMethods)
@property (readonly, copy) NSString *debugDescription;
@end
