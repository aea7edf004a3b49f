#import <AppKit/NSButton.h>

static id fitted(NSButton *button, NSString *title, id target, SEL action)
{
    [button setTitle:title];
    [button setTarget:target];
    [button setAction:action];
    [button sizeToFit];
    return button;
}

static NSButton *button_of_type(Class cls, NSButtonType type)
{
    NSButton *button = [[[cls alloc] initWithFrame:NSZeroRect] autorelease];
    [button setButtonType:type];
    if (type == NSButtonTypeMomentaryPushIn)
        [button setBezelStyle:NSBezelStyleRounded];
    return button;
}

static NSButton *button_with_image(Class cls, NSImage *image, NSCellImagePosition position)
{
    NSButton *button = button_of_type(cls, NSButtonTypeMomentaryPushIn);
    [button setImage:image];
    [button setImagePosition:position];
    return button;
}

@implementation NSButton (Conveniences)

+ (instancetype)buttonWithTitle:(NSString *)title target:(id)target action:(SEL)action
{
    return fitted(button_of_type(self, NSButtonTypeMomentaryPushIn), title, target, action);
}

+ (instancetype)buttonWithImage:(NSImage *)image target:(id)target action:(SEL)action
{
    return fitted(button_with_image(self, image, NSImageOnly), @"", target, action);
}

+ (instancetype)buttonWithTitle:(NSString *)title
                          image:(NSImage *)image
                         target:(id)target
                         action:(SEL)action
{
    return fitted(button_with_image(self, image, NSImageLeft), title, target, action);
}

+ (instancetype)checkboxWithTitle:(NSString *)title target:(id)target action:(SEL)action
{
    return fitted(button_of_type(self, NSButtonTypeSwitch), title, target, action);
}

+ (instancetype)radioButtonWithTitle:(NSString *)title target:(id)target action:(SEL)action
{
    return fitted(button_of_type(self, NSButtonTypeRadio), title, target, action);
}

@end
