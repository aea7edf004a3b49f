// A window with a label and a button, written as for a Mac. The third click ends the program.
//
//     ./scripts/run examples/window.m

#import <Cocoa/Cocoa.h>

@interface Counter : NSObject <NSApplicationDelegate>
@property (strong) NSWindow *window;
@property (strong) NSTextField *label;
@property int clicks;
@end

@implementation Counter

- (void)applicationDidFinishLaunching:(NSNotification *)notification
{
    self.label = [NSTextField labelWithString:@"No pears yet"];
    self.label.frame = NSMakeRect(20, 90, 280, 24);
    self.label.alignment = NSTextAlignmentCenter;

    NSButton *button = [NSButton buttonWithTitle:@"Pick a pear"
                                          target:self
                                          action:@selector(pick:)];
    button.frame = NSMakeRect(100, 30, 120, 32);

    self.window =
        [[NSWindow alloc] initWithContentRect:NSMakeRect(200, 200, 320, 140)
                                    styleMask:NSWindowStyleMaskTitled | NSWindowStyleMaskClosable
                                      backing:NSBackingStoreBuffered
                                        defer:NO];
    self.window.title = @"Orchard";
    self.window.releasedWhenClosed = NO;
    [self.window.contentView addSubview:self.label];
    [self.window.contentView addSubview:button];
    [self.window makeKeyAndOrderFront:nil];
    [NSApp activateIgnoringOtherApps:YES];
}

- (void)pick:(id)sender
{
    self.label.stringValue = [NSString stringWithFormat:@"Pears picked: %d", ++self.clicks];
    NSLog(@"%@", self.label.stringValue);
    if (self.clicks == 3)
        [NSApp terminate:sender];
}

- (BOOL)applicationShouldTerminateAfterLastWindowClosed:(NSApplication *)application
{
    return YES;
}

@end

int main(void)
{
    @autoreleasepool {
        NS_VALID_UNTIL_END_OF_SCOPE Counter *counter = [Counter new];
        NSApplication *application = NSApplication.sharedApplication;
        [application setActivationPolicy:NSApplicationActivationPolicyRegular];
        application.delegate = counter;
        [application run];
    }
}
