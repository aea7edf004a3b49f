// A bridge asks the runtime whether a name is a property. GUI declares this one as a method.

#import <AppKit/NSApplication.h>

@interface NSApplication (Properties)
@property (class, readonly) NSApplication *sharedApplication;
@end

@implementation NSApplication (Properties)
@dynamic(class) sharedApplication;
@end
