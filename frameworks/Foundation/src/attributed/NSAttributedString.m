// The abstract attributed string: everything, in terms of -string and -attributesAtIndex:.

#import "attributed.h"
#import <Foundation/NSPortCoder.h>

@implementation NSAttributedString {
    BOOL _isBegun;
}

// MARK: Making

+ (instancetype)allocWithZone:(NSZone *)zone
{
    Class cls = self == KNOWN_CLASS(NSAttributedString) ? KNOWN_CLASS(GSAttributedString)
                : self == KNOWN_CLASS(NSMutableAttributedString)
                    ? KNOWN_CLASS(GSMutableAttributedString)
                    : self;
    return class_createInstance(cls, 0);
}

// A subclass sets itself up in either of these two, and may call the other from there.
- (instancetype)init
{
    if (_isBegun)
        return self;
    _isBegun = YES;
    return [self initWithString:@"" attributes:nil];
}

- (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes
{
    if (!_isBegun) {
        _isBegun = YES;
        self = [self init];
    }
    if (![string length] || object_overrides(self, _cmd, KNOWN_CLASS(NSAttributedString)))
        return self;
    SCOPED id contents = [[NSAttributedString alloc] initWithString:string attributes:attributes];
    if (![self isKindOfClass:KNOWN_CLASS(NSMutableAttributedString)])
        raise_only_for_subclasses(self, _cmd);
    [(NSMutableAttributedString *)self setAttributedString:contents];
    return self;
}

- (instancetype)initWithString:(NSString *)string
{
    return [self initWithString:string attributes:nil];
}

- (instancetype)initWithAttributedString:(NSAttributedString *)other
{
    NSRange run = {0, 0};
    NSDictionary *first = [other length] ? [other attributesAtIndex:0 effectiveRange:&run] : nil;
    self = [self initWithString:[other string] ?: @"" attributes:first];
    if (run.length == [other length])
        return self;
    if (![self isKindOfClass:KNOWN_CLASS(NSMutableAttributedString)])
        raise_only_for_subclasses(self, _cmd);
    [(NSMutableAttributedString *)self setAttributedString:other];
    return self;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSAttributedString alloc] initWithAttributedString:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableAttributedString alloc] initWithAttributedString:self];
}

- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range
{
    SCOPED NSMutableAttributedString *part =
        [[NSMutableAttributedString alloc] initWithString:[[self string] substringWithRange:range]];
    attributed_visit(self, range, ^(NSDictionary *attributes, NSRange run) {
        [part setAttributes:attributes range:(NSRange){run.location - range.location, run.length}];
    });
    return [[part copy] autorelease];
}

// MARK: Reading

- (NSString *)string
{
    raise_only_for_subclasses(self, _cmd);
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRange *)range
{
    raise_only_for_subclasses(self, _cmd);
}

- (NSUInteger)length
{
    return [[self string] length];
}

- (id)attribute:(NSAttributedStringKey)name
           atIndex:(NSUInteger)index
    effectiveRange:(NSRange *)range
{
    return [[self attributesAtIndex:index effectiveRange:range] objectForKey:name];
}

// Gives what `read` finds at the index, and how far the same goes on within the limit.
static id longest_run(NSUInteger index, NSRange *range, NSRange limit,
                      id(NS_NOESCAPE ^ read)(NSUInteger, NSRange *))
{
    NSRange run;
    id found = read(index, &run);
    if (!range)
        return found;
    NSUInteger start = run.location, end = NSMaxRange(run);
    while (start > limit.location && value_equal(found, read(start - 1, &run)))
        start = run.location;
    while (end < NSMaxRange(limit) && value_equal(found, read(end, &run)))
        end = NSMaxRange(run);
    *range = NSIntersectionRange((NSRange){start, end - start}, limit);
    return found;
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index
              longestEffectiveRange:(NSRange *)range
                            inRange:(NSRange)limit
{
    REQUIRE_RANGE(limit, [self length]);
    return longest_run(index, range, limit, ^id(NSUInteger place, NSRange *run) {
        return [self attributesAtIndex:place effectiveRange:run];
    });
}

- (id)attribute:(NSAttributedStringKey)name
                  atIndex:(NSUInteger)index
    longestEffectiveRange:(NSRange *)range
                  inRange:(NSRange)limit
{
    REQUIRE_RANGE(limit, [self length]);
    return longest_run(index, range, limit, ^id(NSUInteger place, NSRange *run) {
        return [self attribute:name atIndex:place effectiveRange:run];
    });
}

- (NSUInteger)hash
{
    return [[self string] hash];
}

- (BOOL)isEqual:(id)other
{
    return other == self || ([other isKindOfClass:KNOWN_CLASS(NSAttributedString)] &&
                             [self isEqualToAttributedString:other]);
}

- (BOOL)isEqualToAttributedString:(NSAttributedString *)other
{
    if (![[self string] isEqualToString:[other string]])
        return NO;
    NSRange mine, theirs;
    for (NSUInteger i = 0, length = [self length]; i < length;
         i = MIN(NSMaxRange(mine), NSMaxRange(theirs)))
        if (!value_equal([self attributesAtIndex:i effectiveRange:&mine],
                         [other attributesAtIndex:i effectiveRange:&theirs]))
            return NO;
    return YES;
}

- (NSString *)description
{
    NSMutableString *text = [NSMutableString string];
    attributed_visit(self, (NSRange){0, [self length]}, ^(NSDictionary *attributes, NSRange run) {
        [text appendFormat:@"%@%@", [[self string] substringWithRange:run], attributes];
    });
    return text;
}

// MARK: Coding

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return [NSAttributedString class];
}

- (id)replacementObjectForPortCoder:(NSPortCoder *)coder
{
    return [coder isByref] ? [super replacementObjectForPortCoder:coder] : self;
}

// A keyed archive has one dictionary, or a list of them and for each run its length and their
// number. A sequential one has each run's end and dictionary.
- (void)encodeWithCoder:(NSCoder *)coder
{
    NSRange all = {0, [self length]};
    SCOPED NSString *string = [[self string] copy];
    if (![coder allowsKeyedCoding]) {
        [coder encodeObject:string];
        attributed_visit(self, all, ^(NSDictionary *attributes, NSRange run) {
            [coder encodeValueOfObjCType:@encode(unsigned) at:&(unsigned){NSMaxRange(run)}];
            [coder encodeObject:attributes];
        });
        return;
    }
    NSMutableArray *list = [NSMutableArray array];
    NSMutableData *runs = [NSMutableData data];
    attributed_visit(self, all, ^(NSDictionary *attributes, NSRange run) {
        [runs appendData:indexes_packed((NSUInteger[]){run.length, [list count]}, 2)];
        [list addObject:attributes];
    });
    [coder encodeObject:string forKey:@"NSString"];
    if ([list count])
        [coder encodeObject:[list count] == 1 ? list[0] : list forKey:@"NSAttributes"];
    if ([list count] > 1)
        [coder encodeObject:runs forKey:@"NSAttributeInfo"];
}

static bool set_decoded(NSMutableAttributedString *result, id attributes, NSRange run)
{
    bool is_whole =
        range_fits(run, [result length]) && [attributes isKindOfClass:[NSDictionary class]];
    if (is_whole)
        [result setAttributes:attributes range:run];
    return is_whole;
}

static bool decode_keyed_runs(NSMutableAttributedString *result, NSCoder *coder)
{
    id attributes = [coder decodeObjectForKey:@"NSAttributes"];
    if (![coder containsValueForKey:@"NSAttributeInfo"])
        return !attributes || set_decoded(result, attributes, (NSRange){0, [result length]});
    NSData *data = [coder decodeObjectOfClass:[NSData class] forKey:@"NSAttributeInfo"];
    if (![attributes isKindOfClass:[NSArray class]] || ![data isKindOfClass:[NSData class]])
        return false;
    size_t count = 0;
    for (const uint8_t *byte = [data bytes], *end = byte + [data length]; byte < end; byte++)
        count += *byte < 0x80;
    const NSUInteger *numbers = count % 2 ? NULL : indexes_unpacked(data, count);
    for (NSUInteger i = 0, start = 0; numbers && i < count; start += numbers[i], i += 2)
        if (numbers[i + 1] >= [attributes count] ||
            !set_decoded(result, attributes[numbers[i + 1]], (NSRange){start, numbers[i]}))
            return false;
    return numbers;
}

static bool decode_sequential_runs(NSMutableAttributedString *result, NSCoder *coder)
{
    for (unsigned start = 0, end = 0; start < [result length]; start = end) {
        [coder decodeValueOfObjCType:@encode(unsigned) at:&end];
        if (end <= start ||
            !set_decoded(result, [coder decodeObject], (NSRange) { start, end - start }))
            return false;
    }
    return true;
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    bool is_keyed = [coder allowsKeyedCoding];
    id string = is_keyed ? [coder decodeObjectOfClass:[NSString class] forKey:@"NSString"] ?: @""
                         : [coder decodeObject];
    SCOPED NSMutableAttributedString *result =
        [string isKindOfClass:[NSString class]]
            ? [[NSMutableAttributedString alloc] initWithString:string]
            : nil;
    if (!result || !(is_keyed ? decode_keyed_runs : decode_sequential_runs)(result, coder) ||
        [coder error])
        return collection_fail_decoding(self, coder, @"an attributed string is damaged");
    return [self initWithAttributedString:result];
}

@end
