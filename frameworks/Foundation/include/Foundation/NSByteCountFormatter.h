// Sizes as text, such as "1.5 MB". The number follows the user's locale; the words are English.

#import <Foundation/NSFormatter.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSByteCountFormatterUnits) {
    NSByteCountFormatterUseDefault = 0,
    NSByteCountFormatterUseBytes = 1 << 0,
    NSByteCountFormatterUseKB = 1 << 1,
    NSByteCountFormatterUseMB = 1 << 2,
    NSByteCountFormatterUseGB = 1 << 3,
    NSByteCountFormatterUseTB = 1 << 4,
    NSByteCountFormatterUsePB = 1 << 5,
    NSByteCountFormatterUseEB = 1 << 6,
    NSByteCountFormatterUseZB = 1 << 7,
    NSByteCountFormatterUseYBOrHigher = 0xFF << 8,
    NSByteCountFormatterUseAll = 0xFFFF
};

// Files are counted in thousands, and memory in 1024s.
typedef NS_ENUM(NSInteger, NSByteCountFormatterCountStyle) {
    NSByteCountFormatterCountStyleFile,
    NSByteCountFormatterCountStyleMemory,
    NSByteCountFormatterCountStyleDecimal,
    NSByteCountFormatterCountStyleBinary
};

@interface NSByteCountFormatter : NSFormatter

+ (NSString *)stringFromByteCount:(long long)count countStyle:(NSByteCountFormatterCountStyle)style;
- (NSString *)stringFromByteCount:(long long)count;

@property NSByteCountFormatterUnits allowedUnits;
@property NSByteCountFormatterCountStyle countStyle;
@property BOOL allowsNonnumericFormatting, includesUnit, includesCount, includesActualByteCount,
    zeroPadsFractionDigits;
// Larger units get more decimals. Otherwise there are three digits in all.
@property (getter=isAdaptive) BOOL adaptive;
@property NSFormattingContext formattingContext;

@end

NS_ASSUME_NONNULL_END
