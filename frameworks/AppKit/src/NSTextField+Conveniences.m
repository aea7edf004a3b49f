#import <AppKit/NSCell.h>
#import <AppKit/NSTextField.h>

static id new_label(Class cls)
{
    NSTextField *label = [[[cls alloc] initWithFrame:NSZeroRect] autorelease];
    [label setEditable:NO];
    [label setSelectable:NO];
    [label setBezeled:NO];
    [label setDrawsBackground:NO];
    [[label cell] setLineBreakMode:NSLineBreakByClipping];
    return label;
}

@implementation NSTextField (Conveniences)

+ (instancetype)labelWithString:(NSString *)string
{
    NSTextField *label = new_label(self);
    [label setStringValue:string];
    [label sizeToFit];
    return label;
}

+ (instancetype)labelWithAttributedString:(NSAttributedString *)string
{
    NSTextField *label = new_label(self);
    [label setAttributedStringValue:string];
    [label sizeToFit];
    return label;
}

+ (instancetype)wrappingLabelWithString:(NSString *)string
{
    NSTextField *label = [self labelWithString:string];
    [label setSelectable:YES];
    [[label cell] setLineBreakMode:NSLineBreakByWordWrapping];
    return label;
}

+ (instancetype)textFieldWithString:(NSString *)string
{
    NSTextField *field = [[[self alloc] initWithFrame:NSZeroRect] autorelease];
    [field setStringValue:string ?: @""];
    [[field cell] setScrollable:YES];
    [field sizeToFit];
    return field;
}

@end
