#import <AppKit/NSRunningApplication.h>

@interface NSApplication (ActivationPolicy)
// GNUstep's icon window stands for the Dock, so it shows only under the regular policy.
- (BOOL)setActivationPolicy:(NSApplicationActivationPolicy)policy;
- (NSApplicationActivationPolicy)activationPolicy;
// The same as -activateIgnoringOtherApps: with YES.
- (void)activate;
@end
