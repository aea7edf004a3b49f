// Literals. The compiler gives only their UTF-8, in memory that may be read-only, so one that is
// long or not ASCII gets a twin: an ordinary string, which knows its length and its UTF-16.

#include <pthread.h>

#import "strings/concrete.h"
#import "strings/encoding.h"

// Up to here, checking that the bytes are ASCII is quicker than finding the twin.
enum { SHORT_LITERAL = 48 };

// Readers take no lock. A twin is stored before its literal, a table is never more than half full,
// and an outgrown table stays for whoever is still reading it.
typedef struct table {
    struct table *outgrown;
    size_t mask, count;
    struct twin {
        void *literal;
        NSString *string;
    } twins[];
} table_t;

static table_t *twin_table;
static pthread_mutex_t twin_lock = PTHREAD_MUTEX_INITIALIZER;

// The literal's place, or the empty one where it belongs.
static struct twin *find_place(table_t *table, NSString *literal)
{
    for (size_t i = (uintptr_t)literal * 0x9e3779b97f4a7c15 >> 32;; i++) {
        struct twin *place = &table->twins[i & table->mask];
        NSString *found = __atomic_load_n(&place->literal, __ATOMIC_ACQUIRE);
        if (!found || found == literal)
            return place;
    }
}

static void grow_table_locked(void)
{
    size_t old_size = twin_table ? twin_table->mask + 1 : 0, size = old_size ? 2 * old_size : 64;
    table_t *table = calloc(1, sizeof *table + size * sizeof *table->twins);
    if (!table)
        abort();
    *table = (table_t){twin_table, size - 1, twin_table ? twin_table->count : 0};
    for (size_t i = 0; i < old_size; i++)
        if (twin_table->twins[i].literal)
            *find_place(table, twin_table->twins[i].literal) = twin_table->twins[i];
    __atomic_store_n(&twin_table, table, __ATOMIC_RELEASE);
}

static __attribute__((noinline)) NSString *add_twin(NSString *literal)
{
    const literal_t *fields = (literal_t *)literal;
    NSString *string = string_create_from_c(fields->bytes, fields->size);
    pthread_mutex_lock(&twin_lock);
    if (!twin_table || 2 * twin_table->count >= twin_table->mask)
        grow_table_locked();
    struct twin *place = find_place(twin_table, literal);
    if (!place->literal) {
        place->string = string;
        string = nil;
        twin_table->count++;
        __atomic_store_n(&place->literal, literal, __ATOMIC_RELEASE);
    }
    pthread_mutex_unlock(&twin_lock);
    [string release];
    return place->string;
}

static __attribute__((noinline)) text_t text_of_twin(NSString *literal)
{
    table_t *table = __atomic_load_n(&twin_table, __ATOMIC_ACQUIRE);
    struct twin *place = table ? find_place(table, literal) : NULL;
    bool is_known = place && __atomic_load_n(&place->literal, __ATOMIC_ACQUIRE) == literal;
    return text_of(is_known ? place->string : add_twin(literal),
                   &(uint64_t){0}); // a twin is never tagged
}

text_t text_of_literal(NSString *string)
{
    const literal_t *literal = (literal_t *)string;
    if (literal->size <= SHORT_LITERAL && bytes_are_ascii(literal->bytes, literal->size))
        return (text_t){literal->bytes, literal->size, false};
    return text_of_twin(string);
}

@implementation NSConstantString

IMMORTAL_METHODS
IMMUTABLE_STRING_METHODS
PRIMITIVES_OF_TEXT(text_of_literal(self))

- (NSUInteger)length
{
    return text_of_literal(self).length;
}

- (const char *)UTF8String
{
    return nxcsptr;
}

@end

NAME_METHOD(literal_copy_method, "-[NSConstantString copyWithZone:]");
