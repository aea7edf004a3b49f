// An ELF file is read as the loader and the runtime read it: by its program headers, and by the
// note that leads to the image record. So stripping, even of section headers, hides nothing.
// Sections only speak for a file that has no record.
#include "read/elf_file.h"

#include <gelf.h>
#include <inttypes.h>
#include <string.h>

#include "abi/image_record.h"
#include "read/elf_dynamic.h"
#include "support/attempt.h"
#include "support/text.h"

bool elf_file_recognizes(bytes_t file) { return bytes_begin_with(file, ELFMAG); }

static _Noreturn void refuse_as_libelf_does(void) { refuse("damaged: %s", elf_errmsg(-1)); }

static void close_elf(void *elf) { elf_end(elf); }

static Elf64_Ehdr read_header(bytes_t file)
{
    if (READ(uint8_t, file, EI_CLASS) == ELFCLASS32)
        refuse("32-bit ELF; only 64-bit files are supported");
    Elf64_Ehdr header = READ(Elf64_Ehdr, file, 0);
    if (header.e_ident[EI_DATA] == ELFDATA2MSB)
        refuse("big-endian ELF; only x86-64 and aarch64 are supported");
    if (header.e_machine != EM_X86_64 && header.e_machine != EM_AARCH64)
        refuse("ELF for an unsupported processor (machine %u)", header.e_machine);
    if (header.e_type == ET_REL)
        refuse("an object file; link it into a program or a library first");
    if (header.e_type == ET_CORE)
        refuse("a core file; open it in gdb or lldb");
    if (header.e_type != ET_EXEC && header.e_type != ET_DYN)
        refuse("ELF of type %u, which is not a program or a shared library", header.e_type);

    // libelf takes a table that is cut short for an empty one, and reads the rest in place.
    bytes_slice(file, header.e_phoff, header.e_phnum * sizeof(Elf64_Phdr), "the program headers");
    bytes_slice(file, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr), "the section headers");
    if ((header.e_phoff | header.e_shoff) % sizeof(uint64_t) != 0)
        refuse("damaged: its header tables are not aligned");
    return header;
}

static Elf *open_elf(bytes_t file)
{
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory((char *)file.data, file.size); // only a byte swap would write to it
    if (!elf)
        refuse_as_libelf_does();
    arena_defer(close_elf, elf);
    if (elf_kind(elf) != ELF_K_ELF)
        refuse("damaged: its ELF identification is not valid");
    return elf;
}

// The address of the image record, or 0 if the segment has no note of Graft's. The note is sought
// by its bytes: mold puts notes of different alignments in one segment, which no walk can follow.
static uint64_t find_record(const GElf_Phdr *segment, bytes_t contents)
{
    static const struct {
        Elf64_Nhdr header;
        char name[sizeof IMAGE_NOTE_NAME];
    } note = {{sizeof IMAGE_NOTE_NAME, sizeof(int32_t), IMAGE_NOTE_TYPE}, IMAGE_NOTE_NAME};

    bytes_spend(contents.size);
    const uint8_t *found = memmem(contents.data, contents.size, &note, sizeof note);
    if (!found)
        return 0;
    uint64_t description = (uint64_t)(found - contents.data) + sizeof note;
    return segment->p_vaddr + description + (uint64_t)READ(int32_t, contents, description);
}

static void read_record(binary_t *binary, uint64_t address)
{
    bytes_t bytes = binary_bytes_at(binary, address, "the image record");
    image_record_t record;
    bytes_copy(bytes, 0, &record, offsetof(image_record_t, cxx));
    if (record.version != IMAGE_RECORD_VERSION)
        refuse("built for another version of Graft (image record %" PRIu32 ", not %d)",
               record.version, IMAGE_RECORD_VERSION);
#define ADD_SECTION(name, type) \
    binary_add_section(binary, "objc_" #name, \
                       (range_t){(uintptr_t)record.name.start, \
                                 (uintptr_t)record.name.stop - (uintptr_t)record.name.start});
    IMAGE_SECTIONS(ADD_SECTION)
#undef ADD_SECTION
}

static bytes_t section_contents(bytes_t file, Elf_Scn *section, const char *name)
{
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header))
        refuse_as_libelf_does();
    return bytes_slice(file, header.sh_offset, header.sh_size, name);
}

// A static program imports nothing, so only its own symbols can show another runtime in it.
static void refuse_foreign_symbols(bytes_t symbols, bytes_t names)
{
    for (uint64_t at = 0; at + sizeof(Elf64_Sym) <= symbols.size; at += sizeof(Elf64_Sym))
        elf_dynamic_refuse_foreign(bytes_string(names, READ(Elf64_Sym, symbols, at).st_name));
}

// For a file that was linked without Graft's stub, or built for another runtime.
static void read_sections(binary_t *binary, Elf *elf, bytes_t file)
{
    size_t names_index;
    if (elf_getshdrstrndx(elf, &names_index) != 0 || names_index == SHN_UNDEF)
        return;
    bytes_t names = section_contents(file, elf_getscn(elf, names_index), "the section names");
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header))
            refuse_as_libelf_does();
        const char *name = bytes_string(names, header.sh_name);
        if (strcmp(name, "__objc_selectors") == 0)
            refuse("built for another Objective-C ABI (GNUstep's)");
        if (text_after(name, "__OBJC,"))
            refuse("built for another Objective-C ABI (Apple's fragile one)");
        if (header.sh_type == SHT_SYMTAB)
            refuse_foreign_symbols(
                section_contents(file, section, "the symbol table"),
                section_contents(file, elf_getscn(elf, header.sh_link), "the symbol names"));
        binary_add_section(binary, name, (range_t){header.sh_addr, header.sh_size});
    }
}

binary_t elf_file_load(bytes_t file)
{
    Elf64_Ehdr header = read_header(file);
    Elf *elf = open_elf(file);
    binary_t binary = {.format = "ELF"};
    binary.arch = header.e_machine == EM_X86_64 ? "x86_64" : "aarch64";

    uint64_t record = 0;
    bytes_t dynamic = {0};
    bool has_interpreter = false;
    for (int i = 0; i < header.e_phnum; i++) {
        GElf_Phdr segment;
        if (!gelf_getphdr(elf, i, &segment))
            refuse_as_libelf_does();
        uint64_t offset = segment.p_filesz ? segment.p_offset : 0;
        bytes_t contents = bytes_slice(file, offset, segment.p_filesz, "a segment");
        if (segment.p_type == PT_LOAD)
            binary_add_segment(&binary, segment.p_vaddr, segment.p_memsz, contents);
        if (segment.p_type == PT_NOTE && !record)
            record = find_record(&segment, contents);
        if (segment.p_type == PT_DYNAMIC && contents.size == 0)
            refuse("debug symbols only; name the program or the library itself");
        if (segment.p_type == PT_DYNAMIC)
            dynamic = contents;
        has_interpreter |= segment.p_type == PT_INTERP;
    }
    if (binary.segments.count == 0)
        refuse("damaged: it has no segment to load");

    elf_dynamic_apply(&binary, dynamic);
    binary.linkage.is_program |=
        header.e_type == ET_EXEC || (has_interpreter && !binary.linkage.library_name);
    if (record)
        read_record(&binary, record);
    else
        read_sections(&binary, elf, file);
    return binary;
}
