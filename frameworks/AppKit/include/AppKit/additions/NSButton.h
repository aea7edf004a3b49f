#import <AppKit/NSButtonCell.h>

NS_ASSUME_NONNULL_BEGIN

// Each of these buttons is as large as its contents need.
@interface NSButton (Conveniences)
+ (instancetype)buttonWithTitle:(NSString *)title
                         target:(nullable id)target
                         action:(nullable SEL)action;
+ (instancetype)buttonWithImage:(NSImage *)image
                         target:(nullable id)target
                         action:(nullable SEL)action;
+ (instancetype)buttonWithTitle:(NSString *)title
                          image:(NSImage *)image
                         target:(nullable id)target
                         action:(nullable SEL)action;
+ (instancetype)checkboxWithTitle:(NSString *)title
                           target:(nullable id)target
                           action:(nullable SEL)action;
+ (instancetype)radioButtonWithTitle:(NSString *)title
                              target:(nullable id)target
                              action:(nullable SEL)action;
@end

NS_ASSUME_NONNULL_END
