// One pass makes tokens, and a second drops those that an #if turns off.

#import "read/swift_tokens.h"
#import "support/inputs.h"

@implementation Token
@end

typedef struct {
    const char *at;
    unsigned line;
    __unsafe_unretained NSString *file;
} cursor_t;

static bool skip(cursor_t *cursor, const char *text)
{
    bool found = strncmp(cursor->at, text, strlen(text)) == 0;
    cursor->at += found ? strlen(text) : 0;
    return found;
}

static bool is_name_byte(char c) { return isalnum((unsigned char)c) || c == '_' || (c & 0x80); }

static void skip_block_comment(cursor_t *cursor)
{
    unsigned first = cursor->line;
    for (int depth = 1; depth > 0;) {
        if (!*cursor->at)
            fail(@"%@:%u: this comment has no end", cursor->file, first);
        if (skip(cursor, "/*"))
            depth++;
        else if (skip(cursor, "*/"))
            depth--;
        else
            cursor->line += *cursor->at++ == '\n';
    }
}

static void skip_blanks(cursor_t *cursor)
{
    for (;;) {
        if (isspace((unsigned char)*cursor->at))
            cursor->line += *cursor->at++ == '\n';
        else if (skip(cursor, "//"))
            cursor->at += strcspn(cursor->at, "\n");
        else if (skip(cursor, "/*"))
            skip_block_comment(cursor);
        else
            return;
    }
}

// Starts after the opening quote. A raw string, #"...", has no escapes.
static Strings *read_string(cursor_t *cursor, bool raw)
{
    static const char escapes[] = "n\nt\tr\r\\\\\"\"''";
    MutableStrings *pieces = [NSMutableArray array];
    NSMutableData *piece = [NSMutableData data];
    while (!skip(cursor, raw ? "\"#" : "\"")) {
        char c = *cursor->at;
        if (!c || c == '\n')
            fail(@"%@:%u: this string does not end on its line", cursor->file, cursor->line);
        if (!raw && skip(cursor, "\\(")) {
            size_t length = strcspn(cursor->at, ")\n");
            [pieces addObject:text_from_bytes([piece bytes] ?: "", [piece length])];
            [pieces addObject:trimmed(text_from_bytes(cursor->at, length))];
            [piece setLength:0];
            cursor->at += length + (cursor->at[length] == ')');
            continue;
        }
        if (!raw && skip(cursor, "\\")) {
            const char *escape = escapes;
            while (*escape && *escape != *cursor->at)
                escape += 2;
            if (!*escape)
                fail(@"%@:%u: graft does not read this escape", cursor->file, cursor->line);
            c = escape[1];
        }
        [piece appendBytes:&c length:1];
        cursor->at++;
    }
    [pieces addObject:text_from_bytes([piece bytes] ?: "", [piece length])];
    return pieces;
}

static void read_token(cursor_t *cursor, Token *token)
{
    const char *start = cursor->at;
    if (skip(cursor, "\"") || skip(cursor, "#\"")) {
        token.kind = TokenString;
        token.pieces = read_string(cursor, *start == '#');
    } else if (is_name_byte(*start) || (*start == '#' && is_name_byte(start[1]))) {
        token.kind = isdigit((unsigned char)*start) ? TokenNumber : TokenName;
        do
            cursor->at++;
        while (is_name_byte(*cursor->at) || (token.kind == TokenNumber && *cursor->at == '.' &&
                                             isdigit((unsigned char)cursor->at[1])));
    } else if (*start) {
        token.kind = TokenSymbol;
        if (!skip(cursor, "..<") && !skip(cursor, "...") && !skip(cursor, "+=") &&
            !skip(cursor, "&&") && !skip(cursor, "||") && !skip(cursor, ">="))
            cursor->at++;
    }
    token.text = text_from_bytes(start, cursor->at - start);
}

// Takes one test, such as os(macOS) or swift(>=5.3), for a Mac with the newest tools.
static bool test_holds(NSString *test, NSString *place)
{
    if ([test hasPrefix:@"!"] && ![test hasPrefix:@"!!"])
        return !test_holds([test substringFromIndex:1], place);
    Strings *parts = [test componentsSeparatedByString:@"("];
    NSString *argument = replaced([parts lastObject], @")", @"");
    if ([parts count] == 1)
        return [test isEqual:@"true"];
    if ([parts count] == 2 && is_one_of(parts[0], @"swift compiler"))
        return [argument hasPrefix:@">="];
    if ([parts count] == 2 && is_one_of(parts[0], @"os canImport"))
        return is_one_of(argument, @"macOS OSX Darwin Foundation ObjectiveC PackageDescription");
    fail(@"%@: graft does not read the condition '%@'", place, test);
}

static bool condition_holds(NSString *condition, NSString *place)
{
    for (NSString *alternative in [condition componentsSeparatedByString:@"||"]) {
        bool holds = true;
        for (NSString *test in [alternative componentsSeparatedByString:@"&&"])
            holds = holds && test_holds(test, place);
        if (holds)
            return true;
    }
    return false;
}

static NSArray<Token *> *without_dead_branches(NSArray<Token *> *tokens, NSString *file)
{
    enum { TAKING, WAITING, DONE } states[MAX_NESTING + 1] = {TAKING};
    int depth = 0;
    NSMutableArray<Token *> *live = [NSMutableArray array];
    for (NSUInteger i = 0; i < [tokens count]; i++) {
        Token *token = tokens[i];
        if (token.kind != TokenName || !is_one_of(token.text, @"#if #elseif #else #endif")) {
            if (token.kind == TokenEnd && depth > 0)
                fail(@"%@:%u: an #if has no #endif", file, token.line);
            if (states[depth] == TAKING)
                [live addObject:token];
            continue;
        }
        NSString *place = format(@"%@:%u", file, token.line);
        NSMutableString *condition = [NSMutableString string];
        while (!tokens[i + 1].startsLine && tokens[i + 1].kind != TokenEnd)
            [condition appendString:tokens[++i].text];
        if ([token.text isEqual:@"#if"]) {
            if (depth == MAX_NESTING)
                fail(@"%@: this is nested deeper than the limit of %d", place, MAX_NESTING);
            states[depth + 1] = states[depth] == TAKING ? WAITING : DONE;
            depth++;
        } else if (depth == 0) {
            fail(@"%@: this %@ has no #if", place, token.text);
        }
        if ([token.text isEqual:@"#endif"])
            depth--;
        else if (states[depth] != WAITING)
            states[depth] = DONE;
        else if ([token.text isEqual:@"#else"] || condition_holds(condition, place))
            states[depth] = TAKING;
    }
    return live;
}

NSArray<Token *> *tokenize_swift(NSString *text, NSString *file)
{
    cursor_t cursor = {[text UTF8String], 1, file};
    NSMutableArray<Token *> *tokens = [NSMutableArray array];
    for (unsigned last = 0;;) {
        skip_blanks(&cursor);
        Token *token = [Token new];
        token.startsLine = cursor.line != last;
        token.line = last = cursor.line;
        read_token(&cursor, token);
        [tokens addObject:token];
        if (token.kind == TokenEnd)
            return without_dead_branches(tokens, file);
    }
}
