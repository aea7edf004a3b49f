NS_ASSUME_NONNULL_BEGIN

// Each of these fields is as large as its text needs.
@interface NSTextField (Conveniences)
+ (instancetype)labelWithString:(NSString *)string;
+ (instancetype)labelWithAttributedString:(NSAttributedString *)string;
// A label that wraps, and whose text can be selected.
+ (instancetype)wrappingLabelWithString:(NSString *)string;
+ (instancetype)textFieldWithString:(nullable NSString *)string;
@end

NS_ASSUME_NONNULL_END
