// The format is that of clang/Lex/HeaderMapTypes.h: a header, a table with linear probing, and the
// strings. Clang ignores the case of ASCII letters in a name, but of no others.

#import "plan/header_map.h"

typedef struct {
    uint32_t magic;
    uint16_t version, reserved;
    uint32_t strings_offset, entry_count, bucket_count, longest_value;
} header_t;

// Offsets into the strings. A key of 0 marks an empty bucket.
typedef struct {
    uint32_t key, prefix, suffix;
} bucket_t;

@implementation HeaderMap {
    // By folded name: the path, and what clang is told.
    NSMutableDictionary<NSString *, Strings *> *_entries;
    MutableStrings *_spellings;
}

- (instancetype)init
{
    if (!(self = [super init]))
        return nil;
    _entries = [NSMutableDictionary dictionary];
    _spellings = [NSMutableArray array];
    return self;
}

- (void)add:(NSString *)name path:(NSString *)path alias:(NSString *)alias
{
    NSString *key = folded(name);
    if (_entries[key])
        return;
    _entries[key] = @[ path, alias ?: path ];
    [_spellings addObject:name];
}

- (NSString *)find:(NSString *)name
{
    NSString *path = _entries[folded(name)][0];
    if (path && strlen([name UTF8String]) != [name length])
        [_spellings addObject:name];
    return path;
}

static uint32_t add_string(NSMutableData *strings, NSString *text)
{
    uint32_t offset = (uint32_t)[strings length];
    [strings appendBytes:[text UTF8String] length:strlen([text UTF8String]) + 1];
    return offset;
}

- (NSData *)data
{
    header_t header = {
        .magic = 'h' << 24 | 'm' << 16 | 'a' << 8 | 'p', .version = 1, .bucket_count = 1};
    while (header.bucket_count <= 2 * [_spellings count])
        header.bucket_count *= 2;
    header.strings_offset = sizeof header + header.bucket_count * sizeof(bucket_t);
    NSMutableData *data = [NSMutableData dataWithLength:header.strings_offset];
    NSMutableData *strings = [NSMutableData dataWithLength:1];
    bucket_t *buckets = (bucket_t *)((header_t *)[data mutableBytes] + 1);
    for (NSString *name in _spellings) {
        uint32_t hash = 0, mask = header.bucket_count - 1;
        for (const char *c = [name UTF8String]; *c; c++)
            hash += (*c >= 'A' && *c <= 'Z' ? *c + 'a' - 'A' : *c) * 13;
        while (buckets[hash & mask].key)
            hash++;
        uint32_t key = add_string(strings, name),
                 value = add_string(strings, _entries[folded(name)][1]);
        buckets[hash & mask] = (bucket_t){.key = key, .suffix = value};
        header.entry_count++;
        header.longest_value = MAX(header.longest_value, (uint32_t)[strings length] - value);
    }
    memcpy([data mutableBytes], &header, sizeof header);
    [data appendData:strings];
    return data;
}

@end
