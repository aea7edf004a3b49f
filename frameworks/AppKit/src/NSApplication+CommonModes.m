// As on a Mac, the main queue and common timers go on under a modal panel and while the mouse
// drags.

#import <AppKit/NSApplication.h>
#import <CoreFoundation/CoreFoundation.h>

@implementation NSApplication (CommonModes)

+ (void)load
{
    @autoreleasepool {
        CFRunLoopAddCommonMode(CFRunLoopGetMain(), (CFStringRef)NSModalPanelRunLoopMode);
        CFRunLoopAddCommonMode(CFRunLoopGetMain(), (CFStringRef)NSEventTrackingRunLoopMode);
    }
}

@end
