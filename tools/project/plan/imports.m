// The file is read as bytes, so its encoding does not matter. Every branch of an #if is taken: the
// plan may learn of more imports than the compiler will meet, and so marks the doubtful ones.

#import "plan/imports.h"

@implementation Import

- (NSString *)library
{
    if (_kind == ImportModule)
        return _spelling;
    Strings *parts = [_spelling componentsSeparatedByString:@"/"];
    return [parts count] > 1 && ![parts[0] hasPrefix:@"."] ? parts[0] : nil;
}

@end

typedef struct {
    const char *at, *end;
    // How many #ifs are open, and the depth of the outermost one that may be false, or 0.
    unsigned depth, doubtful_depth;
    bool has_had_condition;
} scanner_t;

static void skip_spaces(scanner_t *scanner)
{
    while (scanner->at < scanner->end && (*scanner->at == ' ' || *scanner->at == '\t'))
        scanner->at++;
}

static bool skip(scanner_t *scanner, const char *text)
{
    size_t length = strlen(text);
    if ((size_t)(scanner->end - scanner->at) < length || memcmp(scanner->at, text, length) != 0)
        return false;
    scanner->at += length;
    skip_spaces(scanner);
    return true;
}

// Takes the text up to one of `stops`, or the end of the line.
static Import *read_import(scanner_t *scanner, ImportKind kind, const char *stops)
{
    const char *start = scanner->at;
    while (scanner->at < scanner->end && !strchr(stops, *scanner->at) &&
           !strchr("\r\n", *scanner->at))
        scanner->at++;
    Import *import = [Import new];
    import.kind = kind;
    import.certain = !scanner->doubtful_depth;
    import.spelling = [[NSString alloc] initWithBytes:start length:scanner->at - start encoding:
                       NSUTF8StringEncoding];
    return [import.spelling length] && scanner->at - start <= NAME_MAX ? import : nil;
}

static void open_condition(scanner_t *scanner)
{
    bool is_guard = skip(scanner, "ndef") && !scanner->has_had_condition;
    if (is_guard) {
        scanner_t next = *scanner;
        next.at = memchr(next.at, '#', next.end - next.at) ?: next.end;
        is_guard = skip(&next, "#") && skip(&next, "define");
    }
    scanner->has_had_condition = true;
    scanner->depth++;
    if (!is_guard && !(skip(scanner, "def") && skip(scanner, "__OBJC__")) &&
        !scanner->doubtful_depth)
        scanner->doubtful_depth = scanner->depth;
}

static Import *read_directive(scanner_t *scanner)
{
    if (skip(scanner, "import") || skip(scanner, "include")) {
        if (skip(scanner, "\""))
            return read_import(scanner, ImportQuoted, "\"");
        return skip(scanner, "<") ? read_import(scanner, ImportAngled, ">") : nil;
    }
    if (skip(scanner, "if")) {
        open_condition(scanner);
    } else if (skip(scanner, "el")) {
        scanner->doubtful_depth = scanner->doubtful_depth ?: scanner->depth;
    } else if (skip(scanner, "endif") && scanner->depth) {
        if (scanner->doubtful_depth == scanner->depth--)
            scanner->doubtful_depth = 0;
    }
    return nil;
}

// Moves past the end of the line, and of any comment that starts in it.
static void finish_line(scanner_t *scanner)
{
    bool in_string = false, in_comment = false;
    while (scanner->at < scanner->end) {
        char c = *scanner->at++;
        if (c == '\n' || c == '\r')
            return;
        if (in_comment || scanner->at == scanner->end)
            continue;
        if (c == '"') {
            in_string = !in_string;
        } else if (c == '\\') {
            scanner->at++;
        } else if (c == '/' && !in_string) {
            in_comment = *scanner->at == '/';
            if (*scanner->at != '*')
                continue;
            const char *close = memmem(scanner->at + 1, scanner->end - scanner->at - 1, "*/", 2);
            scanner->at = close ? close + 2 : scanner->end;
        }
    }
}

NSArray<Import *> *scan_imports(NSData *source)
{
    NSMutableArray<Import *> *imports = [NSMutableArray array];
    const char *start = [source bytes] ?: "";
    scanner_t scanner = {.at = start, .end = start + [source length]};
    skip(&scanner, "\xEF\xBB\xBF");
    for (; scanner.at < scanner.end; finish_line(&scanner)) {
        skip_spaces(&scanner);
        const char *line = scanner.at;
        Import *import = skip(&scanner, "#")         ? read_directive(&scanner)
                         : skip(&scanner, "@import") ? read_import(&scanner, ImportModule, ".; \t")
                                                     : nil;
        if (!import)
            continue;
        if (import.kind == ImportModule)
            read_import(&scanner, ImportModule, ";");
        scanner.at += scanner.at < scanner.end && strchr("\">;", *scanner.at);
        import.range = NSMakeRange(line - start, scanner.at - line);
        [imports addObject:import];
    }
    return imports;
}
