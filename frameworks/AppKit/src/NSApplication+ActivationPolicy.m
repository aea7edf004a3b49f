#import <AppKit/NSApplication.h>
#import <AppKit/NSWindow.h>
#import <Foundation/NSUserDefaults.h>

// A process has one application.
static NSApplicationActivationPolicy current_policy = NSApplicationActivationPolicyRegular;

@implementation NSApplication (ActivationPolicy)

- (BOOL)setActivationPolicy:(NSApplicationActivationPolicy)policy
{
    if (policy < NSApplicationActivationPolicyRegular ||
        policy > NSApplicationActivationPolicyProhibited)
        return NO;
    current_policy = policy;

    BOOL hides_icon = policy != NSApplicationActivationPolicyRegular;
    // GUI no longer moves an icon that is suppressed.
    if (hides_icon)
        [[self iconWindow] orderOut:nil];
    [[NSUserDefaults standardUserDefaults]
        registerDefaults:@{@"GSSuppressAppIcon" : @(hides_icon)}];
    if (!hides_icon && [self isRunning])
        [[self iconWindow] orderFront:nil];
    if (policy == NSApplicationActivationPolicyProhibited)
        [self deactivate];
    return YES;
}

- (NSApplicationActivationPolicy)activationPolicy
{
    return current_policy;
}

- (void)activate
{
    [self activateIgnoringOtherApps:YES];
}

@end
