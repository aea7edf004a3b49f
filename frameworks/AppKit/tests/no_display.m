// A program that opens no window needs no display, and the newer conveniences make what they say.
// FLAGS: -fobjc-arc -framework Cocoa
// RUN: DISPLAY= HOME=. TMPDIR=.
// OUTPUT: *DISPLAY is not set*
// LEVELS: -O1

#import "check.h"
#import <Cocoa/Cocoa.h>
#import <objc/runtime.h>

@interface Target : NSObject
@property (weak) id sender;
@end

@implementation Target
- (void)act:(id)sender
{
    self.sender = sender;
}
@end

static void values_need_no_back_end(void)
{
    NSColor *color = [NSColor colorWithCalibratedRed:1 green:0.5 blue:0 alpha:1];
    CHECK(color.greenComponent == 0.5);
    NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:color];
    CHECK([[NSKeyedUnarchiver unarchiveObjectWithData:archive] isEqual:color]);
    CHECK([NSAttributeDescription new].attributeType ==
          NSUndefinedAttributeType); // Cocoa has Core Data.
    NSBezierPath *path = [NSBezierPath bezierPathWithRect:CGRectMake(1, 2, 3, 4)];
    CHECK(CGRectEqualToRect(path.bounds, NSMakeRect(1, 2, 3, 4)));
}

static void buttons(void)
{
    Target *target = [Target new];
    NSButton *box = [NSButton checkboxWithTitle:@"Ripe" target:target action:@selector(act:)];
    CHECK([box.title isEqual:@"Ripe"] && box.target == target && box.action == @selector(act:));
    CHECK([box sendAction:box.action to:box.target] && target.sender == box);

    NSImage *image = [[NSImage alloc] initWithSize:NSMakeSize(30, 20)];
    NSButton *both = [NSButton buttonWithTitle:@"Go" image:image target:nil action:NULL];
    CHECK(both.image == image && both.imagePosition == NSImageLeft);
    CHECK(both.bezelStyle == NSBezelStyleRounded && NSWidth(both.frame) >= 30);
    CHECK([NSButton buttonWithImage:image target:nil action:NULL].imagePosition == NSImageOnly);
}

static void fields(void)
{
    NSTextField *label = [NSTextField labelWithString:@"Pear"];
    CHECK([label.stringValue isEqual:@"Pear"]);
    CHECK(!label.isEditable && !label.isSelectable && !label.isBezeled && !label.drawsBackground);
    NSTextField *wrapping = [NSTextField wrappingLabelWithString:@"Pear"];
    CHECK(wrapping.isSelectable && [wrapping.cell lineBreakMode] == NSLineBreakByWordWrapping);
    CHECK([NSTextField textFieldWithString:nil].isEditable);
}

static void activation_policy(void)
{
    CHECK(NSApp.activationPolicy == NSApplicationActivationPolicyRegular);
    CHECK([NSApp setActivationPolicy:NSApplicationActivationPolicyAccessory]);
    CHECK(![NSApp setActivationPolicy:7]);
    CHECK(NSApp.activationPolicy == NSApplicationActivationPolicyAccessory);
    CHECK(!NSApp.iconWindow.isVisible);
}

static void interface_file(void)
{
    NSString *xib =
        @"<document type='com.apple.InterfaceBuilder3.Cocoa.XIB' version='3.0'><objects>"
         "<customObject id='-2' userLabel='Owner' customClass='NSObject'/>"
         "<customObject id='-1' userLabel='First Responder' customClass='FirstResponder'/>"
         "<customObject id='-3' userLabel='Application' customClass='NSObject'/>"
         "<menu title='Fruit' id='a'><items><menuItem title='Pear' id='b'/></items></menu>"
         "</objects></document>";
    CHECK([xib writeToFile:@"Fruit.xib" atomically:NO encoding:NSUTF8StringEncoding error:NULL]);
    NSNib *nib = [[NSNib alloc] initWithContentsOfURL:[NSURL fileURLWithPath:@"Fruit.xib"]];
    NSArray *objects;
    CHECK([nib instantiateWithOwner:[NSObject new] topLevelObjects:&objects]);
    NSMenu *menu;
    for (id object in objects)
        if ([object isKindOfClass:NSMenu.class])
            menu = object;
    CHECK([menu.title isEqual:@"Fruit"] && [[[menu itemAtIndex:0] title] isEqual:@"Pear"]);
}

static void common_modes(void)
{
    dispatch_async(dispatch_get_main_queue(), ^{
        note("queue");
    });
    [NSRunLoop.mainRunLoop runMode:NSModalPanelRunLoopMode beforeDate:NSDate.distantPast];
    CHECK_NOTES("queue");
}

int main(void)
{
    CHECK(class_getProperty(objc_getMetaClass("NSApplication"), "sharedApplication"));
    @autoreleasepool {
        values_need_no_back_end();
        [NSApplication sharedApplication];
        buttons();
        fields();
        activation_policy();
        interface_file();
        common_modes();
        CHECK(NSPrintInfo.sharedPrintInfo.printer != nil);
    }
}
