// The concrete attributed strings: a string, and its runs in order. No run is empty, and no two
// neighbours have equal attributes.

#import "attributed.h"

typedef struct {
    NSUInteger end;
    NSDictionary *attributes;
} run_t;

typedef struct {
    run_t *items;
    size_t count, capacity;
} runs_t;

static NSUInteger run_start(const runs_t *runs, size_t i) { return i ? runs->items[i - 1].end : 0; }

// The run that has the character, or their count for the end of the text.
static size_t run_at(const runs_t *runs, NSUInteger index)
{
    size_t low = 0, high = runs->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (runs->items[middle].end <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert_run(runs_t *runs, size_t i, NSUInteger end, NSDictionary *attributes)
{
    if (runs->count == runs->capacity) {
        runs->items = resize_array_or_raise(runs->items, 2 * runs->count + 1, sizeof(run_t));
        runs->capacity = 2 * runs->count + 1;
    }
    memmove(runs->items + i + 1, runs->items + i, (runs->count++ - i) * sizeof(run_t));
    runs->items[i] = (run_t){end, [attributes retain]};
}

// A caller may still be using the attributes that it read, so the pool gets them.
static void remove_runs(runs_t *runs, size_t first, size_t end)
{
    if (first == end)
        return;
    for (size_t i = first; i < end; i++)
        [runs->items[i].attributes autorelease];
    memmove(runs->items + first, runs->items + end, (runs->count - end) * sizeof(run_t));
    runs->count -= end - first;
}

// Makes a run begin at the index, and gives that run.
static size_t split_at(runs_t *runs, NSUInteger index)
{
    size_t i = run_at(runs, index);
    if (i == runs->count || run_start(runs, i) == index)
        return i;
    insert_run(runs, i, index, runs->items[i].attributes);
    return i + 1;
}

static void join_with_previous(runs_t *runs, size_t i)
{
    if (i && i < runs->count && [runs->items[i - 1].attributes isEqual:runs->items[i].attributes])
        remove_runs(runs, i - 1, i);
}

// Puts `length` characters with those attributes in the place of the range.
static void replace_runs(runs_t *runs, NSRange range, NSUInteger length, NSDictionary *attributes)
{
    size_t first = split_at(runs, range.location);
    remove_runs(runs, first, split_at(runs, NSMaxRange(range)));
    for (size_t i = first; length != range.length && i < runs->count; i++)
        runs->items[i].end += length - range.length;
    if (length) {
        SCOPED NSDictionary *kept = [attributes copy];
        insert_run(runs, first, range.location + length, kept ?: @{});
        join_with_previous(runs, first + 1);
    }
    join_with_previous(runs, first);
}

static void append_runs(runs_t *runs, NSAttributedString *other)
{
    attributed_visit(other, (NSRange){0, [other length]}, ^(NSDictionary *attributes, NSRange run) {
        replace_runs(runs, (NSRange){run.location, 0}, run.length, attributes);
    });
}

static void runs_free(runs_t *runs)
{
    for (size_t i = 0; i < runs->count; i++)
        [runs->items[i].attributes release];
    free(runs->items);
}

// AppKit asks an empty string too.
static NSDictionary *attributes_at(id self, SEL _cmd, const runs_t *runs, NSUInteger index,
                                   NSRange *range)
{
    size_t i = run_at(runs, index);
    if (i == runs->count && index)
        raise_out_of_bounds(self, _cmd, (NSRange){index, 1}, run_start(runs, i));
    if (range)
        *range = runs->count
                     ? (NSRange){run_start(runs, i), runs->items[i].end - run_start(runs, i)}
                     : (NSRange){0, 0};
    return runs->count ? runs->items[i].attributes : @{};
}

// clang-format off
#define CONCRETE_METHODS(copy) \
    - (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes \
    { \
        REQUIRE([string isKindOfClass:[NSString class]], @"nil value, or not a string"); \
        _text = [string copy]; \
        replace_runs(&_runs, (NSRange){0, 0}, [_text length], attributes); \
        return self; \
    } \
    - (instancetype)initWithAttributedString:(NSAttributedString *)other \
    { \
        _text = [[other string] ?: @"" copy]; \
        append_runs(&_runs, other); \
        return self; \
    } \
    - (void)dealloc \
    { \
        [_text release]; \
        runs_free(&_runs); \
        [super dealloc]; \
    } \
    - (NSString *)string { return _text; } \
    - (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRange *)range \
    { \
        return attributes_at(self, _cmd, &_runs, index, range); \
    }
// clang-format on

@interface GSAttributedString : NSAttributedString
@end

@implementation GSAttributedString {
    NSString *_text;
    runs_t _runs;
}

CONCRETE_METHODS(copy)

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

@end

// AppKit's layout manager counts on the text being the -mutableCopy of what it passes.
@interface GSMutableAttributedString : NSMutableAttributedString
@end

@implementation GSMutableAttributedString {
    NSMutableString *_text;
    runs_t _runs;
}

CONCRETE_METHODS(mutableCopy)

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range
{
    REQUIRE_RANGE(range, [_text length]);
    replace_runs(&_runs, range, range.length, attributes);
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string
{
    REQUIRE_RANGE(range, [_text length]);
    NSUInteger model = range.length || !range.location ? range.location : range.location - 1;
    NSUInteger length = [string length];
    [_text replaceCharactersInRange:range withString:string ?: @""];
    replace_runs(&_runs, range, length, attributes_at(self, _cmd, &_runs, model, NULL));
}

@end
