// Reads numbers and substrings from a string, from left to right. A scan that fails moves nothing.
#ifndef __NSScanner_h_GNUSTEP_BASE_INCLUDE
#define __NSScanner_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDecimal.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSScanner : NSObject <NSCopying>

+ (instancetype)scannerWithString:(NSString *)string;
+ (id)localizedScannerWithString:(NSString *)string;
- (instancetype)initWithString:(NSString *)string;

@property (nonatomic, readonly, copy) NSString *string;
@property (nonatomic) NSUInteger scanLocation;
@property (nullable, nonatomic, copy) NSCharacterSet *charactersToBeSkipped;
@property (nonatomic) BOOL caseSensitive;
@property (nullable, nonatomic, retain) id locale;
@property (readonly, getter=isAtEnd) BOOL atEnd;

- (BOOL)scanInt:(nullable int *)value;
- (BOOL)scanInteger:(nullable NSInteger *)value;
- (BOOL)scanLongLong:(nullable long long *)value;
- (BOOL)scanUnsignedLongLong:(nullable unsigned long long *)value;
- (BOOL)scanFloat:(nullable float *)value;
- (BOOL)scanDouble:(nullable double *)value;
- (BOOL)scanDecimal:(nullable NSDecimal *)value;
- (BOOL)scanHexInt:(nullable unsigned *)value;
- (BOOL)scanHexLongLong:(nullable unsigned long long *)value;
- (BOOL)scanHexFloat:(nullable float *)value;
- (BOOL)scanHexDouble:(nullable double *)value;

- (BOOL)scanString:(NSString *)string intoString:(NSString *_Nullable *_Nullable)value;
- (BOOL)scanUpToString:(NSString *)string intoString:(NSString *_Nullable *_Nullable)value;
- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set
                   intoString:(NSString *_Nullable *_Nullable)value;
- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set
                       intoString:(NSString *_Nullable *_Nullable)value;

// GNUstep's: as in C, 0x begins a hexadecimal number and 0 an octal one.
- (BOOL)scanRadixUnsignedInt:(nullable unsigned *)value;
- (BOOL)scanRadixUnsignedLongLong:(nullable unsigned long long *)value;

@end

NS_ASSUME_NONNULL_END

#endif
