// Tagged pointers are scrambled by a value that each launch chooses afresh.
// RUN: first
// RUN: second

#import "classes.h"

static uintptr_t bits_of(objc_tag_index_t tag)
{
    return (uintptr_t)_objc_makeTaggedPointer(tag, 5);
}

static void check_scrambling(uintptr_t obfuscator)
{
#ifdef __x86_64__
    CHECK_EQUAL(bits_of(2) ^ obfuscator, 1 | 2 << 1 | 5 << 4);
    CHECK_EQUAL(bits_of(200) ^ obfuscator, 0xf | 192 << 4 | 5 << 12);
#else
    // The basic tags are permuted instead, and tags from 136 stay plain.
    const uintptr_t plain = 1UL << 63 | 5 << 3;
    unsigned slots = 0;
    for (objc_tag_index_t tag = 0; tag < 7; tag++) {
        CHECK_EQUAL((bits_of(tag) ^ obfuscator) & ~7UL, plain);
        slots |= 1U << (bits_of(tag) & 7);
    }
    CHECK_EQUAL(slots, 0x7f);
    CHECK_EQUAL(bits_of(135) ^ obfuscator, plain | 7 | 127UL << 55);
    CHECK_EQUAL(bits_of(136), plain | 7 | 128UL << 55);
#endif
}

int main(int argc, char **argv)
{
    uintptr_t obfuscator = objc_debug_taggedpointer_obfuscator, earlier;
    check_scrambling(obfuscator);

    bool first = strcmp(argv[1], "first") == 0;
    FILE *file = fopen("obfuscator", first ? "w" : "r");
    if (first)
        CHECK(fwrite(&obfuscator, sizeof obfuscator, 1, file));
    else
        CHECK(fread(&earlier, sizeof earlier, 1, file) && earlier != obfuscator);
    fclose(file);
}
