// What a fixup's numbers and names stand for. An image may bind to its own symbols: to a weak one,
// or to any in a flat namespace. Those are found in the export trie, which stripping leaves alone.
#include <inttypes.h>

#include "read/macho_fixups.h"
#include "support/attempt.h"
#include "support/text.h"

enum { EXPORT_KIND_MASK = 3, EXPORT_REEXPORT = 8 };

// A node is the size of its terminal part, that part, a count of edges, and for each edge its text
// and its node's offset. Each edge uses up some of the name, so even a cycle ends.
static uint64_t find_export(const macho_t *macho, const char *rest)
{
    for (bytes_t node = macho->exports; node.size > 0;) {
        uint64_t terminal_size = bytes_take_uleb(&node);
        if (!*rest && terminal_size) {
            bool is_plain = !(bytes_take_uleb(&node) & (EXPORT_KIND_MASK | EXPORT_REEXPORT));
            return is_plain ? macho->base + bytes_take_uleb(&node) : 0;
        }
        bytes_t edges = bytes_from(node, terminal_size);
        node.size = 0;
        for (uint8_t count = bytes_take_byte(&edges); count > 0; count--) {
            const char *after = text_after(rest, bytes_take_string(&edges));
            uint64_t child = bytes_take_uleb(&edges);
            if (after && after != rest) {
                rest = after;
                node = bytes_from(macho->exports, child);
                break;
            }
        }
    }
    return 0;
}

uint64_t macho_resolve(macho_t *macho, int64_t library, const char *symbol)
{
    const strings_t *needed = &macho->binary.linkage.needed;
    if (library > (int64_t)needed->count)
        refuse("damaged: a symbol is bound to library %" PRId64 " of %zu", library, needed->count);
    uint64_t address = library <= 0 ? find_export(macho, symbol) : 0;
    if (address)
        return address;
    return binary_add_import(&macho->binary, symbol + (*symbol == '_'),
                             library > 0 ? needed->items[library - 1] : NULL);
}

uint64_t macho_add(const macho_t *macho, uint64_t target, uint64_t addend)
{
    return binary_import_at(&macho->binary, target) ? target : target + addend;
}

const segment_t *macho_segment(const macho_t *macho, uint64_t number)
{
    if (number >= macho->unfixed_segments.count)
        refuse("damaged: a fixup is in segment %" PRIu64 ", which does not exist", number);
    return &macho->unfixed_segments.items[number];
}
