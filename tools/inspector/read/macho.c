// The fat header and the load commands. Linux has no headers for these structs, so the few that
// matter are declared here, under the names that Mach-O gives them.
#include "read/macho.h"

#include <endian.h>
#include <string.h>

#include "read/macho_fixups.h"
#include "support/attempt.h"
#include "support/limits.h"
#include "support/text.h"

#define MAGIC_64 "\xcf\xfa\xed\xfe"
#define MAGIC_32 "\xce\xfa\xed\xfe"
#define MAGIC_64_BIG_ENDIAN "\xfe\xed\xfa\xcf"
#define MAGIC_32_BIG_ENDIAN "\xfe\xed\xfa\xce"
#define MAGIC_FAT "\xca\xfe\xba\xbe"
#define MAGIC_FAT_64 "\xca\xfe\xba\xbf"

enum { CPU_X86 = 7, CPU_ARM = 12, CPU_POWERPC = 18, CPU_ABI64 = 1 << 24, CPU_ABI64_32 = 1 << 25 };
enum { SUBTYPE_MASK = 0xffffff, SUBTYPE_ARM64E = 2, SUBTYPE_X86_64H = 8 };
enum { MH_OBJECT = 1, MH_EXECUTE = 2, MH_DYLIB = 6, MH_BUNDLE = 8, MH_DSYM = 10 };
#define MH_DYLIB_IN_CACHE 0x80000000

#define LC_ID_DYLIB 0xd
#define LC_LOAD_DYLIB 0xc
#define LC_LOAD_WEAK_DYLIB 0x80000018
#define LC_REEXPORT_DYLIB 0x8000001f
#define LC_LAZY_LOAD_DYLIB 0x20
#define LC_LOAD_UPWARD_DYLIB 0x80000023
#define LC_SEGMENT_64 0x19
#define LC_ENCRYPTION_INFO_64 0x2c
#define LC_DYLD_INFO 0x22
#define LC_DYLD_INFO_ONLY 0x80000022
#define LC_DYLD_EXPORTS_TRIE 0x80000033
#define LC_DYLD_CHAINED_FIXUPS 0x80000034

enum { NAME_SIZE = 16 };

typedef struct {
    uint32_t magic, count;
} fat_header_t; // big-endian, as are the next two

typedef struct {
    uint32_t cputype, cpusubtype, offset, size, align;
} fat_arch_t;

typedef struct {
    uint32_t cputype, cpusubtype;
    uint64_t offset, size;
    uint32_t align, reserved;
} fat_arch_64_t;

typedef struct {
    uint32_t magic, cputype, cpusubtype, filetype, ncmds, sizeofcmds, flags, reserved;
} mach_header_t;

typedef struct {
    uint32_t cmd, cmdsize;
} load_command_t;

// The structs from here on are what follows a load_command_t.
typedef struct {
    char segname[NAME_SIZE];
    uint64_t vmaddr, vmsize, fileoff, filesize;
    uint32_t maxprot, initprot, nsects, flags;
} segment_command_t;

typedef struct {
    char sectname[NAME_SIZE], segname[NAME_SIZE];
    uint64_t addr, size;
    uint32_t offset, align, reloff, nreloc, flags, reserved[3];
} section_t;

typedef struct {
    uint32_t offset, size;
} linkedit_data_t;

typedef struct {
    linkedit_data_t rebase, bind, weak_bind, lazy_bind, exports;
} dyld_info_t;

typedef struct {
    uint32_t cryptoff, cryptsize, cryptid;
} encryption_info_t;

static const char *arch_name(uint32_t cputype, uint32_t cpusubtype)
{
    switch (cputype) {
    case CPU_X86 | CPU_ABI64:
        return (cpusubtype & SUBTYPE_MASK) == SUBTYPE_X86_64H ? "x86_64h" : "x86_64";
    case CPU_ARM | CPU_ABI64:
        return (cpusubtype & SUBTYPE_MASK) == SUBTYPE_ARM64E ? "arm64e" : "arm64";
    case CPU_ARM | CPU_ABI64_32:
        return "arm64_32";
    case CPU_X86:
        return "i386";
    case CPU_ARM:
        return "arm";
    case CPU_POWERPC:
        return "ppc";
    case CPU_POWERPC | CPU_ABI64:
        return "ppc64";
    default:
        return arena_format("cpu-%#x", cputype);
    }
}

static bool is_fat(bytes_t file)
{
    return bytes_begin_with(file, MAGIC_FAT) || bytes_begin_with(file, MAGIC_FAT_64);
}

static bool is_big_endian(bytes_t file)
{
    return bytes_begin_with(file, MAGIC_64_BIG_ENDIAN) ||
           bytes_begin_with(file, MAGIC_32_BIG_ENDIAN);
}

bool macho_recognizes(bytes_t file)
{
    return is_fat(file) || is_big_endian(file) || bytes_begin_with(file, MAGIC_64) ||
           bytes_begin_with(file, MAGIC_32);
}

static slice_t make_slice(bytes_t bytes, uint32_t cputype, uint32_t cpusubtype)
{
    return (slice_t){bytes, arch_name(cputype, cpusubtype), cputype & CPU_ABI64};
}

static slice_t read_fat_slice(bytes_t file, uint32_t index)
{
    bytes_t table = bytes_from(file, sizeof(fat_header_t));
    if (bytes_begin_with(file, MAGIC_FAT_64)) {
        fat_arch_64_t arch = READ(fat_arch_64_t, table, index * sizeof arch);
        return make_slice(bytes_slice(file, be64toh(arch.offset), be64toh(arch.size), "a slice"),
                          be32toh(arch.cputype), be32toh(arch.cpusubtype));
    }
    fat_arch_t arch = READ(fat_arch_t, table, index * sizeof arch);
    return make_slice(bytes_slice(file, be32toh(arch.offset), be32toh(arch.size), "a slice"),
                      be32toh(arch.cputype), be32toh(arch.cpusubtype));
}

slices_t macho_find_slices(bytes_t file)
{
    slices_t slices = {0};
    if (!is_fat(file)) {
        mach_header_t header = READ(mach_header_t, file, 0);
        uint32_t cputype = is_big_endian(file) ? be32toh(header.cputype) : header.cputype;
        APPEND(slices, make_slice(file, cputype, header.cpusubtype));
        return slices;
    }
    uint32_t count = be32toh(READ(fat_header_t, file, 0).count);
    if (count == 0 || count > SLICE_LIMIT) // where Java has its version, from 45 up
        refuse("a Java class, or a damaged fat Mach-O file: it claims %u slices", count);
    for (uint32_t i = 0; i < count; i++)
        APPEND(slices, read_fat_slice(file, i));
    return slices;
}

static mach_header_t read_header(const slice_t *slice)
{
    if (bytes_begin_with(slice->bytes, "!<arch>"))
        refuse("a static archive; link it into a program or a library first");
    if (!slice->is_64_bit || bytes_begin_with(slice->bytes, MAGIC_32))
        refuse("32-bit Mach-O (%s); only 64-bit files are supported", slice->arch);
    if (!text_after(slice->arch, "x86_64") && !text_after(slice->arch, "arm64"))
        refuse("Mach-O for an unsupported processor (%s)", slice->arch);
    if (!bytes_begin_with(slice->bytes, MAGIC_64))
        refuse("damaged: the %s slice has no Mach-O header", slice->arch);

    mach_header_t header = READ(mach_header_t, slice->bytes, 0);
    if (header.filetype == MH_OBJECT)
        refuse("an object file; link it into a program or a library first");
    if (header.filetype == MH_DSYM)
        refuse("debug symbols only (a dSYM); name the program or the library itself");
    if (header.filetype != MH_EXECUTE && header.filetype != MH_DYLIB &&
        header.filetype != MH_BUNDLE)
        refuse("Mach-O of type %u, which is not a program, a library or a bundle", header.filetype);
    if (header.flags & MH_DYLIB_IN_CACHE)
        refuse("taken out of a dyld shared cache, where its metadata stayed");
    return header;
}

static void read_segment(macho_t *macho, bytes_t file, bytes_t command)
{
    segment_command_t segment = READ(segment_command_t, command, 0);
    if (strncmp(segment.segname, "__OBJC", NAME_SIZE) == 0)
        refuse("built for another Objective-C ABI (Apple's fragile one)");
    bytes_t contents = bytes_slice(file, segment.fileoff, segment.filesize, "a segment");
    binary_add_segment(&macho->binary, segment.vmaddr, segment.vmsize, contents);
    APPEND(macho->unfixed_segments, {segment.vmaddr, segment.vmsize, contents, NULL});
    if (segment.fileoff == 0 && segment.filesize > 0)
        macho->base = segment.vmaddr;

    for (uint32_t i = 0; i < segment.nsects; i++) {
        section_t section = READ(section_t, command, sizeof segment + i * sizeof section);
        const char *name = text_after(arena_copy_text(section.sectname, NAME_SIZE), "__");
        if (name)
            binary_add_section(&macho->binary, name, (range_t){section.addr, section.size});
    }
}

static const char *read_library_name(bytes_t command)
{
    return bytes_string(command, READ(uint32_t, command, 0) - sizeof(load_command_t));
}

static bytes_t linkedit(bytes_t file, linkedit_data_t data, const char *name)
{
    return bytes_slice(file, data.offset, data.size, name);
}

static void read_command(macho_t *macho, bytes_t file, uint32_t kind, bytes_t command)
{
    switch (kind) {
    case LC_SEGMENT_64:
        read_segment(macho, file, command);
        break;
    case LC_ID_DYLIB:
        macho->binary.linkage.library_name = read_library_name(command);
        break;
    case LC_LOAD_DYLIB:
    case LC_LOAD_WEAK_DYLIB:
    case LC_REEXPORT_DYLIB:
    case LC_LAZY_LOAD_DYLIB:
    case LC_LOAD_UPWARD_DYLIB:
        APPEND(macho->binary.linkage.needed, read_library_name(command));
        break;
    case LC_ENCRYPTION_INFO_64:
        if (READ(encryption_info_t, command, 0).cryptid)
            refuse("encrypted, as the App Store delivers it; its names cannot be read");
        break;
    case LC_DYLD_INFO:
    case LC_DYLD_INFO_ONLY: {
        // Rebased and weakly bound pointers hold their linked addresses already, and lazy ones
        // lead only to functions.
        dyld_info_t info = READ(dyld_info_t, command, 0);
        macho->bind_opcodes = linkedit(file, info.bind, "the bind opcodes");
        macho->exports = linkedit(file, info.exports, "the export trie");
        break;
    }
    case LC_DYLD_EXPORTS_TRIE:
        macho->exports = linkedit(file, READ(linkedit_data_t, command, 0), "the export trie");
        break;
    case LC_DYLD_CHAINED_FIXUPS:
        macho->chains = linkedit(file, READ(linkedit_data_t, command, 0), "the chained fixups");
        break;
    default:
        break;
    }
}

binary_t macho_load(const slice_t *slice)
{
    mach_header_t header = read_header(slice);
    macho_t macho = {.binary = {.format = "Mach-O", .arch = slice->arch}};
    macho.binary.linkage.is_program = header.filetype == MH_EXECUTE;

    bytes_t rest = bytes_slice(slice->bytes, sizeof header, header.sizeofcmds, "the load commands");
    for (uint32_t i = 0; i < header.ncmds; i++) {
        load_command_t head = READ(load_command_t, rest, 0);
        bytes_t command = bytes_slice(rest, 0, head.cmdsize, "a load command");
        read_command(&macho, slice->bytes, head.cmd, bytes_from(command, sizeof head));
        rest = bytes_from(rest, head.cmdsize);
    }
    macho_apply_bind_opcodes(&macho);
    macho_apply_chained_fixups(&macho);
    return macho.binary;
}
