// The abstract mutable attributed string: every change, in terms of two primitives.

#import "attributed.h"

// The characters of an attributed string, as a string through which they can be changed.
@interface GraftAttributedCharacters : NSMutableString {
  @package
    NSMutableAttributedString *_owner;
}
@end

@implementation GraftAttributedCharacters

- (void)dealloc
{
    [_owner release];
    [super dealloc];
}

- (NSUInteger)length
{
    return [_owner length];
}

- (unichar)characterAtIndex:(NSUInteger)index
{
    return [[_owner string] characterAtIndex:index];
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range
{
    [[_owner string] getCharacters:buffer range:range];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string
{
    [_owner replaceCharactersInRange:range withString:string];
}

@end

@implementation NSMutableAttributedString

- (Class)classForCoder
{
    return [NSMutableAttributedString class];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range
{
    raise_only_for_subclasses(self, _cmd);
}

// Only a subclass has something to put off.
- (void)beginEditing
{
}

- (void)endEditing
{
}

- (NSMutableString *)mutableString
{
    GraftAttributedCharacters *characters = [GraftAttributedCharacters new];
    characters->_owner = [self retain];
    return [characters autorelease];
}

// MARK: Attributes

static void edit_attributes(NSMutableAttributedString *self, SEL _cmd, NSRange range,
                            void(NS_NOESCAPE ^ edit)(NSMutableDictionary *))
{
    REQUIRE_RANGE(range, [self length]);
    [self beginEditing];
    attributed_visit(self, range, ^(NSDictionary *attributes, NSRange run) {
        SCOPED NSMutableDictionary *edited = [attributes ?: @{} mutableCopy];
        edit(edited);
        [self setAttributes:edited range:run];
    });
    [self endEditing];
}

- (void)addAttribute:(NSAttributedStringKey)name value:(id)value range:(NSRange)range
{
    REQUIRE(name && value, @"nil value");
    edit_attributes(self, _cmd, range, ^(NSMutableDictionary *edited) {
        [edited setObject:value forKey:name];
    });
}

- (void)addAttributes:(NSDictionary *)attributes range:(NSRange)range
{
    REQUIRE_ARGUMENT(attributes);
    edit_attributes(self, _cmd, range, ^(NSMutableDictionary *edited) {
        [edited addEntriesFromDictionary:attributes];
    });
}

- (void)removeAttribute:(NSAttributedStringKey)name range:(NSRange)range
{
    REQUIRE_ARGUMENT(name);
    edit_attributes(self, _cmd, range, ^(NSMutableDictionary *edited) {
        [edited removeObjectForKey:name];
    });
}

// MARK: Characters

- (void)replaceCharactersInRange:(NSRange)range withAttributedString:(NSAttributedString *)other
{
    REQUIRE_RANGE(range, [self length]);
    SCOPED NSAttributedString *added = other == self ? [other copy] : [other retain];
    [self beginEditing];
    [self replaceCharactersInRange:range withString:[added string] ?: @""];
    attributed_visit(added, (NSRange){0, [added length]}, ^(NSDictionary *attributes, NSRange run) {
        [self setAttributes:attributes range:(NSRange){range.location + run.location, run.length}];
    });
    [self endEditing];
}

- (void)insertAttributedString:(NSAttributedString *)other atIndex:(NSUInteger)index
{
    [self replaceCharactersInRange:(NSRange){index, 0} withAttributedString:other];
}

- (void)appendAttributedString:(NSAttributedString *)other
{
    [self replaceCharactersInRange:(NSRange){[self length], 0} withAttributedString:other];
}

- (void)setAttributedString:(NSAttributedString *)other
{
    [self replaceCharactersInRange:(NSRange){0, [self length]} withAttributedString:other];
}

- (void)deleteCharactersInRange:(NSRange)range
{
    [self replaceCharactersInRange:range withString:@""];
}

@end
