// With chained fixups, each pointer's own 64 bits say where it leads and how far off the next
// pointer is. A table gives the first pointer of each page, and another lists the imports.
#include "read/macho_fixups.h"
#include "support/attempt.h"

enum {
    CHAIN_FORMAT_64 = 2,
    CHAIN_FORMAT_64_OFFSET = 6,
    CHAIN_FORMAT_ARM64E_USERLAND = 9,
    CHAIN_FORMAT_ARM64E_USERLAND24 = 12,
};

enum { IMPORT_PLAIN = 1, IMPORT_ADDEND = 2, IMPORT_ADDEND64 = 3 };
enum { PAGE_WITHOUT_FIXUPS = 0xffff };

typedef struct {
    uint32_t version, starts_offset, imports_offset, symbols_offset;
    uint32_t imports_count, imports_format, symbols_format;
} chains_header_t;

// A 16-bit start for each page follows.
typedef struct __attribute__((packed)) {
    uint32_t size;
    uint16_t page_size, pointer_format;
    uint64_t segment_offset;
    uint32_t max_valid_pointer;
    uint16_t page_count;
} segment_starts_t;

typedef struct {
    bool binds;
    uint64_t target; // an address, or an index if it binds
    uint64_t addend;
    uint64_t next; // in bytes; 0 ends the chain
} link_t;

static uint64_t bits(uint64_t word, unsigned first, unsigned count)
{
    return word >> first & ((1ULL << count) - 1);
}

static link_t decode_64(uint64_t word, uint64_t base)
{
    uint64_t next = bits(word, 51, 12) * 4;
    if (bits(word, 63, 1))
        return (link_t){true, bits(word, 0, 24), bits(word, 24, 8), next};
    return (link_t){false, base + bits(word, 0, 36), 0, next};
}

// A signed pointer gives up its addend, or the top of its address, for the key and the salt.
static link_t decode_arm64e(uint64_t word, uint64_t base, unsigned format)
{
    uint64_t next = bits(word, 51, 11) * 8;
    bool is_signed = bits(word, 63, 1);
    if (bits(word, 62, 1)) {
        unsigned index_width = format == CHAIN_FORMAT_ARM64E_USERLAND24 ? 24 : 16;
        uint64_t addend = bits(word, 32, 18) - (bits(word, 50, 1) << 18);
        return (link_t){true, bits(word, 0, index_width), is_signed ? 0 : addend, next};
    }
    if (is_signed)
        return (link_t){false, base + bits(word, 0, 32), 0, next};
    return (link_t){false, (format == CHAIN_FORMAT_ARM64E ? 0 : base) + bits(word, 0, 43), 0, next};
}

static link_t decode(uint64_t word, uint64_t base, unsigned format)
{
    switch (format) {
    case CHAIN_FORMAT_64:
        return decode_64(word, 0);
    case CHAIN_FORMAT_64_OFFSET:
        return decode_64(word, base);
    case CHAIN_FORMAT_ARM64E:
    case CHAIN_FORMAT_ARM64E_USERLAND:
    case CHAIN_FORMAT_ARM64E_USERLAND24:
        return decode_arm64e(word, base, format);
    default:
        refuse("chained fixups in an unsupported pointer format (%u)", format);
    }
}

void macho_follow_chain(macho_t *macho, uint64_t segment, uint64_t offset, unsigned format,
                        const targets_t *targets)
{
    const segment_t *unfixed = macho_segment(macho, segment);
    link_t link;
    do {
        link = decode(READ(uint64_t, unfixed->contents, offset), macho->base, format);
        if (link.binds && link.target >= targets->count)
            refuse("damaged: a chained fixup names an import that does not exist");
        uint64_t value =
            link.binds ? macho_add(macho, targets->items[link.target], link.addend) : link.target;
        binary_fix_up(&macho->binary, unfixed->address + offset, value);
        offset += link.next;
    } while (link.next);
}

static uint64_t read_import(macho_t *macho, const chains_header_t *header, uint64_t index)
{
    bytes_t table = bytes_from(macho->chains, header->imports_offset);
    uint64_t library, name, addend = 0;
    if (header->imports_format == IMPORT_ADDEND64) {
        uint64_t entry = READ(uint64_t, table, index * 16);
        library = bits(entry, 0, 16) > 0xfff0 ? 0 : bits(entry, 0, 16); // the top few are searches
        name = bits(entry, 32, 32);
        addend = READ(uint64_t, table, index * 16 + 8);
    } else {
        bool has_addend = header->imports_format == IMPORT_ADDEND;
        uint32_t entry = READ(uint32_t, table, index *(has_addend ? 8 : 4));
        library = bits(entry, 0, 8) > 0xf0 ? 0 : bits(entry, 0, 8);
        name = bits(entry, 9, 23);
        if (has_addend)
            addend = (uint64_t)READ(int32_t, table, index * 8 + 4);
    }
    const char *symbol = bytes_string(macho->chains, header->symbols_offset + name);
    return macho_add(macho, macho_resolve(macho, (int64_t)library, symbol), addend);
}

static void apply_to_segment(macho_t *macho, uint32_t segment, bytes_t table,
                             const targets_t *targets)
{
    segment_starts_t starts = READ(segment_starts_t, table, 0);
    for (uint64_t page = 0; page < starts.page_count; page++) {
        uint16_t start = READ(uint16_t, table, sizeof starts + page * sizeof start);
        if (start != PAGE_WITHOUT_FIXUPS)
            macho_follow_chain(macho, segment, page * starts.page_size + start,
                               starts.pointer_format, targets);
    }
}

void macho_apply_chained_fixups(macho_t *macho)
{
    if (macho->chains.size == 0)
        return;
    chains_header_t header = READ(chains_header_t, macho->chains, 0);
    if (header.version != 0 || header.symbols_format != 0 || header.imports_format < IMPORT_PLAIN ||
        header.imports_format > IMPORT_ADDEND64)
        refuse("chained fixups of an unsupported version, or with compressed names");

    targets_t targets = {0};
    for (uint32_t i = 0; i < header.imports_count; i++)
        APPEND(targets, read_import(macho, &header, i));

    // A count of segments, then the offset of each one's table, or 0 for none.
    bytes_t starts = bytes_from(macho->chains, header.starts_offset);
    uint32_t segment_count = READ(uint32_t, starts, 0);
    for (uint32_t segment = 0; segment < segment_count; segment++) {
        uint32_t offset = READ(uint32_t, starts, (1 + (uint64_t)segment) * sizeof offset);
        if (offset)
            apply_to_segment(macho, segment, bytes_from(starts, offset), &targets);
    }
}
