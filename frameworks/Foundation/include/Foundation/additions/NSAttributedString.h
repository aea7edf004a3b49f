#ifndef GRAFT_FOUNDATION_NSATTRIBUTEDSTRING_H
#define GRAFT_FOUNDATION_NSATTRIBUTEDSTRING_H

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSAttributedStringEnumerationOptions) {
    NSAttributedStringEnumerationReverse = 1 << 1,
    NSAttributedStringEnumerationLongestEffectiveRangeNotRequired = 1 << 20,
};

@interface NSAttributedString (Additions) <NSSecureCoding>

// The block may change a mutable string within the range that it is given.
- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(
                                       NSDictionary<NSAttributedStringKey, id> *attributes,
                                       NSRange range, BOOL *stop))block;
- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id _Nullable value, NSRange range, BOOL *stop))
                               block;

@end

NS_ASSUME_NONNULL_END

#endif
