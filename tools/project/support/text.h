// Messages, and the few operations on text that every part needs.

#import <Foundation/Foundation.h>

typedef NSArray<NSString *> Strings;
typedef NSMutableArray<NSString *> MutableStrings;
typedef NSDictionary<NSString *, NSString *> StringMap;
typedef NSMutableDictionary<NSString *, NSString *> MutableStringMap;

// Bad input, or a command that failed. Its reason is the whole message, place included.
@interface Failure : NSException
@end

NSString *format(NSString *pattern, ...) NS_FORMAT_FUNCTION(1, 2);
_Noreturn void fail(NSString *pattern, ...) NS_FORMAT_FUNCTION(1, 2);
// Runs `work`, and returns the message of its Failure, or nil.
NSString *failure_of(void (^work)(void));
// Writes "graft: MESSAGE" on standard error.
void say(NSString *message);

// Fails for bytes that are not UTF-8.
NSString *text_from_bytes(const char *bytes, size_t length);
NSString *trimmed(NSString *text);
NSString *joined(Strings *words, NSString *separator);
NSString *replaced(NSString *text, NSString *from, NSString *to);
bool contains(NSString *text, NSString *part);
Strings *sorted_keys(NSDictionary *dictionary);
// Whether `word` is one of the words, between single spaces, of `words`.
bool is_one_of(NSString *word, NSString *words);
// What two names have in common when a Mac's file system takes them for the same.
NSString *folded(NSString *name);
// The name with `replacement` for each character but ASCII's letters and digits.
NSString *identifier_from(NSString *name, char replacement);
// "1 file", "2 files".
NSString *counted(NSUInteger count, NSString *noun);
// A shell's pattern, in which * also crosses slashes, and case does not matter.
bool matches_pattern(NSString *text, NSString *pattern);
// A short name that stands for the text in the name of a file.
NSString *digest_of(NSString *text);
NSUInteger line_at(NSString *text, NSUInteger offset);

// `object` if it is of that kind, else nil: what a file holds can be of any kind.
NSString *as_string(id object);
NSArray *as_array(id object);
NSDictionary *as_dictionary(id object);
