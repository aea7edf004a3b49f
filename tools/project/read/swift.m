// A parser that evaluates as it goes. Whatever it does not know stops it, with the line, since a
// manifest that is half understood would build something else than its author meant.

#import "read/swift.h"
#import "read/swift_tokens.h"
#import "support/inputs.h"

enum { MAX_VALUE_SIZE = 100000 };

@implementation Call

- (instancetype)init
{
    if (!(self = [super init]))
        return nil;
    _labels = [NSMutableArray array];
    _values = [NSMutableArray array];
    return self;
}

- (id)objectForKeyedSubscript:(NSString *)label
{
    NSUInteger index = [_labels indexOfObject:label];
    return index == NSNotFound || _values[index] == [NSNull null] ? nil : _values[index];
}

- (void)setObject:(id)value forKeyedSubscript:(NSString *)label
{
    if (![_labels containsObject:label])
        [_labels addObject:label];
    _values[[_labels indexOfObject:label]] = value;
}

@end

@interface Evaluator : NSObject {
  @public
    NSString *_file;
    NSArray<Token *> *_tokens;
    NSUInteger _next;
    NSMutableDictionary *_variables;
    int _depth;
}
@end

@implementation Evaluator

- (Token *)peek:(NSUInteger)ahead
{
    return _tokens[MIN(_next + ahead, [_tokens count] - 1)];
}

- (NSString *)place
{
    return format(@"%@:%u", _file, [self peek:0].line);
}

- (void)refuse __attribute__((noreturn))
{
    Token *token = [self peek:0];
    if (token.kind == TokenEnd)
        fail(@"%@: the file ends too soon", [self place]);
    fail(@"%@: graft reads only the declarative part of Swift, and cannot follow '%@' here",
         [self place], token.text);
}

- (bool)accept:(NSString *)text
{
    bool found = [[self peek:0].text isEqual:text];
    _next += found;
    return found;
}

- (void)expect:(NSString *)text
{
    if (![self accept:text])
        [self refuse];
}

- (NSString *)name
{
    if ([self peek:0].kind != TokenName)
        [self refuse];
    return _tokens[_next++].text;
}

- (id)sumOf:(id)left and:(id)right
{
    if (as_array(left) && as_array(right) && [left count] + [right count] <= MAX_VALUE_SIZE)
        return [left arrayByAddingObjectsFromArray:right];
    if (as_string(left) && as_string(right) && [left length] + [right length] <= MAX_VALUE_SIZE)
        return [left stringByAppendingString:right];
    fail(@"%@: only strings and arrays can be added, up to a length of %d", [self place],
         MAX_VALUE_SIZE);
}

- (NSString *)string
{
    Strings *pieces = [self peek:0].pieces;
    NSString *text = @"";
    for (NSUInteger i = 0; i < [pieces count]; i++) {
        NSString *piece = i % 2 ? as_string(_variables[pieces[i]]) : pieces[i];
        if (!piece)
            fail(@"%@: graft can put only the name of a string in \\(...)", [self place]);
        text = [self sumOf:text and:piece];
    }
    _next++;
    return text;
}

- (Call *)callNamed:(NSString *)name
{
    Call *call = [Call new];
    call.name = name;
    call.place = format(@"%@:%u", _file, _tokens[_next - 1].line);
    if ([self peek:0].startsLine || ![self accept:@"("])
        return call;
    while (![self accept:@")"]) {
        bool labelled = [[self peek:1].text isEqual:@":"];
        [call.labels addObject:labelled ? [self name] : @""];
        _next += labelled;
        [call.values addObject:[self expression]];
        if (![[self peek:0].text isEqual:@")"])
            [self expect:@","];
    }
    return call;
}

- (id)valueOfName
{
    NSString *name = [self peek:0].text;
    id known = @{@"nil" : [NSNull null], @"true" : @YES, @"false" : @NO}[name] ?: _variables[name];
    if (!known &&
        !is_one_of(name, @"Package PackageDescription Target Product CSetting CXXSetting "
                         @"LinkerSetting SwiftSetting Resource SupportedPlatform Platform "
                         @"Version BuildSettingCondition TargetDependencyCondition"))
        [self refuse];
    _next++;
    if (known)
        return known;
    // The types in Package.Dependency.package(...) say nothing that the last name does not.
    while ([self accept:@"."])
        name = [self name];
    return [self callNamed:name];
}

- (id)primary
{
    TokenKind kind = [self peek:0].kind;
    if (kind == TokenString)
        return [self string];
    if (kind == TokenNumber)
        return @([_tokens[_next++].text intValue]);
    if (kind == TokenName)
        return [self valueOfName];
    if ([self accept:@"."])
        return [self callNamed:[self name]];
    if ([self accept:@"("]) {
        id value = [self expression];
        [self expect:@")"];
        return value;
    }
    [self expect:@"["];
    NSMutableArray *items = [NSMutableArray array];
    while (![self accept:@"]"]) {
        [items addObject:[self expression]];
        if (![[self peek:0].text isEqual:@"]"])
            [self expect:@","];
    }
    return items;
}

- (id)expression
{
    if (++_depth > MAX_NESTING)
        fail(@"%@: this is nested deeper than the limit of %d", [self place], MAX_NESTING);
    id value = [self primary];
    while ([self accept:@"+"])
        value = [self sumOf:value and:[self primary]];
    if ([self accept:@"..<"] || [self accept:@"..."]) {
        Call *range = [Call new];
        range.name = _tokens[_next - 1].text;
        range.place = [self place];
        range[@"lowest"] = value;
        range[@"highest"] = [self primary];
        value = range;
    }
    _depth--;
    return value;
}

// NAME = VALUE, NAME += VALUE or NAME.append(VALUE), where NAME may be package.PROPERTY.
- (void)change
{
    id owner = _variables;
    if (!_variables[[self peek:0].text])
        [self refuse];
    NSString *key = [self name];
    if ([owner[key] isKindOfClass:[Call class]] && [self accept:@"."]) {
        owner = owner[key];
        key = [self name];
    }
    if ([self accept:@"="]) {
        owner[key] = [self expression];
    } else if ([self accept:@"+="]) {
        owner[key] = [self sumOf:owner[key] ?: @[] and:[self expression]];
    } else {
        [self expect:@"."];
        [self expect:@"append"];
        Call *call = [self callNamed:@"append"];
        owner[key] = [self sumOf:owner[key] ?: @[] and:call[@"contentsOf"] ?: call.values];
    }
}

- (void)statement
{
    while ([self accept:@"private"] || [self accept:@"fileprivate"] || [self accept:@"public"])
        ;
    if ([self accept:@"import"]) {
        while (![self peek:0].startsLine && [self peek:0].kind != TokenEnd && ![self accept:@";"])
            _next++;
    } else if ([self accept:@"let"] || [self accept:@"var"]) {
        NSString *name = [self name];
        if ([self accept:@":"])
            while ([self peek:0].kind == TokenName || is_one_of([self peek:0].text, @". [ ] < > ?"))
                _next++;
        [self expect:@"="];
        _variables[name] = [self expression];
    } else if (![self accept:@";"]) {
        [self change];
    }
}

@end

Call *evaluate_manifest(NSString *path)
{
    Evaluator *evaluator = [Evaluator new];
    evaluator->_file = path_shown(path);
    evaluator->_tokens = tokenize_swift(read_text(path), evaluator->_file);
    evaluator->_variables = [NSMutableDictionary dictionary];
    while ([evaluator peek:0].kind != TokenEnd)
        [evaluator statement];
    Call *package = evaluator->_variables[@"package"];
    if (![package isKindOfClass:[Call class]] || !is_one_of(package.name, @"Package init"))
        fail(@"%@: the file has no 'let package = Package(...)'", [evaluator place]);
    return package;
}
