// Bind opcodes are a program for a small machine. Most set one of its registers, and the rest bind
// the current symbol at the current place and move on.
#include "read/macho_fixups.h"
#include "support/attempt.h"

enum {
    BIND_DONE,
    BIND_SET_DYLIB_ORDINAL_IMM,
    BIND_SET_DYLIB_ORDINAL_ULEB,
    BIND_SET_DYLIB_SPECIAL_IMM,
    BIND_SET_SYMBOL_TRAILING_FLAGS_IMM,
    BIND_SET_TYPE_IMM,
    BIND_SET_ADDEND_SLEB,
    BIND_SET_SEGMENT_AND_OFFSET_ULEB,
    BIND_ADD_ADDR_ULEB,
    BIND_DO_BIND,
    BIND_DO_BIND_ADD_ADDR_ULEB,
    BIND_DO_BIND_ADD_ADDR_IMM_SCALED,
    BIND_DO_BIND_ULEB_TIMES_SKIPPING_ULEB,
    BIND_THREADED,
};

enum { THREADED_SET_TABLE_SIZE, THREADED_APPLY };

typedef struct {
    macho_t *macho;
    bytes_t stream;
    int64_t library;
    const char *symbol;
    uint64_t addend, segment, offset;
    // The first arm64e files collect their binds in a table, for chains to refer to.
    bool is_threaded;
    targets_t table;
} machine_t;

static void bind(machine_t *machine, uint64_t times, uint64_t skip)
{
    macho_t *macho = machine->macho;
    if (!machine->symbol)
        refuse("damaged: the bind opcodes bind no symbol");
    uint64_t target =
        macho_add(macho, macho_resolve(macho, machine->library, machine->symbol), machine->addend);
    if (machine->is_threaded) {
        APPEND(machine->table, target);
        return;
    }
    const segment_t *segment = macho_segment(macho, machine->segment);
    if (times > segment->contents.size / sizeof target)
        refuse("damaged: the bind opcodes bind more pointers than their segment holds");
    for (; times > 0; times--) {
        binary_fix_up(&macho->binary, segment->address + machine->offset, target);
        machine->offset += sizeof target + skip;
    }
}

static void run_threaded(machine_t *machine, uint8_t operation)
{
    if (operation == THREADED_SET_TABLE_SIZE) {
        bytes_take_uleb(&machine->stream);
        machine->is_threaded = true;
        machine->table.count = 0;
    } else if (operation == THREADED_APPLY) {
        macho_follow_chain(machine->macho, machine->segment, machine->offset, CHAIN_FORMAT_ARM64E,
                           &machine->table);
    } else {
        refuse("damaged: unknown threaded bind opcode %u", operation);
    }
}

static void run(machine_t *machine, uint8_t opcode, uint8_t immediate)
{
    bytes_t *stream = &machine->stream;
    switch (opcode) {
    case BIND_DONE:
        stream->size = 0;
        break;
    case BIND_SET_DYLIB_ORDINAL_IMM:
        machine->library = immediate;
        break;
    case BIND_SET_DYLIB_ORDINAL_ULEB:
        machine->library = (int64_t)bytes_take_uleb(stream);
        break;
    case BIND_SET_DYLIB_SPECIAL_IMM:
        machine->library = 0; // each kind of search may end in this image
        break;
    case BIND_SET_SYMBOL_TRAILING_FLAGS_IMM:
        machine->symbol = bytes_take_string(stream);
        break;
    case BIND_SET_TYPE_IMM: // 64-bit files bind only pointers
        break;
    case BIND_SET_ADDEND_SLEB:
        machine->addend = (uint64_t)bytes_take_sleb(stream);
        break;
    case BIND_SET_SEGMENT_AND_OFFSET_ULEB:
        machine->segment = immediate;
        machine->offset = bytes_take_uleb(stream);
        break;
    case BIND_ADD_ADDR_ULEB:
        machine->offset += bytes_take_uleb(stream);
        break;
    case BIND_DO_BIND:
        bind(machine, 1, 0);
        break;
    case BIND_DO_BIND_ADD_ADDR_ULEB:
        bind(machine, 1, bytes_take_uleb(stream));
        break;
    case BIND_DO_BIND_ADD_ADDR_IMM_SCALED:
        bind(machine, 1, immediate * sizeof(uint64_t));
        break;
    case BIND_DO_BIND_ULEB_TIMES_SKIPPING_ULEB: {
        uint64_t times = bytes_take_uleb(stream);
        bind(machine, times, bytes_take_uleb(stream));
        break;
    }
    case BIND_THREADED:
        run_threaded(machine, immediate);
        break;
    default:
        refuse("damaged: unknown bind opcode %#x", opcode << 4);
    }
}

void macho_apply_bind_opcodes(macho_t *macho)
{
    machine_t machine = {.macho = macho, .stream = macho->bind_opcodes};
    while (machine.stream.size > 0) {
        uint8_t byte = bytes_take_byte(&machine.stream);
        run(&machine, byte >> 4, byte & 0xf);
    }
}
