// The image stays at its linked addresses. So RELR, which only adds the load address to what a
// word already holds, needs no work, and of the other relocations only those of data pointers do.
#include "read/elf_dynamic.h"

#include <elf.h>
#include <string.h>

#include "support/attempt.h"

enum { DT_ANDROID_REL = DT_LOOS + 2, DT_ANDROID_RELA = DT_LOOS + 4 };

typedef struct {
    binary_t *binary;
    uint64_t values[DT_NUM]; // by tag
    bytes_t symbols, names;
} linker_t;

void elf_dynamic_refuse_foreign(const char *symbol)
{
    if (strcmp(symbol, "__objc_exec_class") == 0)
        refuse("built for another Objective-C ABI (that of GCC, ObjFW and GNUstep 1)");
    if (strcmp(symbol, "__objc_load") == 0)
        refuse("built for another Objective-C ABI (GNUstep's)");
}

// The two processors' numbers for these kinds do not meet.
static void relocate(linker_t *linker, Elf64_Rela relocation, bool has_addend)
{
    binary_t *binary = linker->binary;
    uint64_t place = relocation.r_offset, addend = (uint64_t)relocation.r_addend;
    uint32_t kind = ELF64_R_TYPE(relocation.r_info);
    if (kind == R_X86_64_RELATIVE || kind == R_AARCH64_RELATIVE) {
        if (has_addend)
            binary_fix_up(binary, place, addend);
        return;
    }
    if (ELF64_R_SYM(relocation.r_info) == STN_UNDEF)
        return;

    Elf64_Sym symbol =
        READ(Elf64_Sym, linker->symbols, ELF64_R_SYM(relocation.r_info) * sizeof symbol);
    const char *name = bytes_string(linker->names, symbol.st_name);
    elf_dynamic_refuse_foreign(name);
    if (kind == R_X86_64_COPY || kind == R_AARCH64_COPY)
        binary_add_copied_import(binary, name, place);
    if (kind != R_X86_64_64 && kind != R_AARCH64_ABS64)
        return;
    if (!has_addend)
        addend = LOAD(uint64_t, binary, place, "a relocated word");
    binary_fix_up(binary, place,
                  symbol.st_shndx == SHN_UNDEF ? binary_add_import(binary, name, NULL)
                                               : symbol.st_value + addend);
}

static void relocate_table(linker_t *linker, uint64_t address, uint64_t size, bool has_addends)
{
    if (size == 0)
        return;
    bytes_t table = binary_bytes_at(linker->binary, address, "the relocations");
    size_t entry_size = has_addends ? sizeof(Elf64_Rela) : sizeof(Elf64_Rel);
    for (uint64_t at = 0; at < size; at += entry_size) {
        Elf64_Rela relocation = {0};
        bytes_copy(table, at, &relocation, entry_size);
        relocate(linker, relocation, has_addends);
    }
}

static bytes_t find_table(const linker_t *linker, unsigned tag, const char *name)
{
    uint64_t address = linker->values[tag];
    return address ? binary_bytes_at(linker->binary, address, name) : (bytes_t){NULL, 0, name};
}

void elf_dynamic_apply(binary_t *binary, bytes_t dynamic)
{
    linker_t linker = {.binary = binary};
    uint64_t *values = linker.values;
    LIST(uint64_t) needed = {0};
    for (uint64_t at = 0; at < dynamic.size; at += sizeof(Elf64_Dyn)) {
        Elf64_Dyn entry = READ(Elf64_Dyn, dynamic, at);
        if (entry.d_tag == DT_NULL)
            break;
        if (entry.d_tag == DT_ANDROID_REL || entry.d_tag == DT_ANDROID_RELA)
            refuse("its relocations are packed for Android, which is not supported");
        if (entry.d_tag == DT_FLAGS_1 && (entry.d_un.d_val & DF_1_PIE))
            binary->linkage.is_program = true;
        if (entry.d_tag == DT_NEEDED)
            APPEND(needed, entry.d_un.d_val);
        if ((uint64_t)entry.d_tag < DT_NUM)
            values[entry.d_tag] = entry.d_un.d_val;
    }

    // Found before any fix-up, these show the file's own bytes, which never change under us.
    linker.symbols = find_table(&linker, DT_SYMTAB, "the dynamic symbols");
    linker.names = find_table(&linker, DT_STRTAB, "the dynamic symbols' names");
    FOR_EACH(name, needed)
        APPEND(binary->linkage.needed, bytes_string(linker.names, *name));
    if (values[DT_SONAME])
        binary->linkage.library_name = bytes_string(linker.names, values[DT_SONAME]);

    relocate_table(&linker, values[DT_RELA], values[DT_RELASZ], true);
    relocate_table(&linker, values[DT_REL], values[DT_RELSZ], false);
    relocate_table(&linker, values[DT_JMPREL], values[DT_PLTRELSZ], values[DT_PLTREL] == DT_RELA);
}
