// Like imports, these are read from the bytes, with every branch of an #if taken.

#import "plan/habits.h"

static NSString *const appkit_names =
    @"NSAlert NSApp NSApplication NSBezierPath NSBitmapImageRep NSButton NSColor NSColorSpace "
    @"NSControl NSEvent NSFont NSFontAttributeName NSForegroundColorAttributeName "
    @"NSGraphicsContext NSImage NSImageView NSMenu NSMutableParagraphStyle NSParagraphStyle "
    @"NSPasteboard NSResponder NSScreen NSTableView NSTextField NSTextView NSView "
    @"NSViewController NSWindow NSWorkspace";

// Just past the first `ending` from `at` on, or `end`.
static const char *past(const char *at, const char *end, const char *ending)
{
    const char *found = memmem(at, end - at, ending, strlen(ending));
    return found ? found + strlen(ending) : end;
}

static bool is_in_name(char c) { return isalnum((unsigned char)c) || c == '_'; }

// Past the comment, the string, the name or the one character that starts at `at`.
static const char *end_of_token(const char *at, const char *end)
{
    char first = *at++;
    if (first == '/' && at < end && (*at == '/' || *at == '*'))
        return past(at + 1, end, *at == '/' ? "\n" : "*/");
    if (first == '"' || first == '\'') {
        while (at < end && *at != first && *at != '\n')
            at += *at == '\\' && at + 1 < end ? 2 : 1;
        return at + (at < end);
    }
    while (is_in_name(first) && at < end && is_in_name(*at))
        at++;
    return at;
}

bool names_private_folder(NSData *source)
{
    static const char start[] = "\"/private/";
    return memmem([source bytes] ?: "", [source length], start, strlen(start)) != NULL;
}

bool names_appkit(NSData *source)
{
    const char *at = [source bytes] ?: "", *end = at + [source length];
    for (const char *next; at < end; at = next) {
        next = end_of_token(at, end);
        if (next - at > 2 && memcmp(at, "NS", 2) == 0 &&
            is_one_of(text_from_bytes(at, next - at), appkit_names))
            return true;
    }
    return false;
}
