#include "objects.h"

#include <ar.h>
#include <elf.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const char thin_magic[] = "!<thin>\n";

// Empty unless all of it lies within the bytes.
static bytes_t slice(bytes_t bytes, size_t offset, size_t size)
{
    if (!bytes.start || offset > bytes.size || size > bytes.size - offset)
        return (bytes_t){0};
    return (bytes_t){bytes.start + offset, size};
}

static bool begins(bytes_t bytes, const char *magic)
{
    size_t length = strlen(magic);
    return bytes.start && bytes.size >= length && memcmp(bytes.start, magic, length) == 0;
}

// By copying, since the members of an archive are not aligned.
static bool read_at(bytes_t bytes, size_t offset, void *value, size_t size)
{
    bytes_t part = slice(bytes, offset, size);
    return part.start && memcpy(value, part.start, size);
}

// Empty for anything but a plain file. To open a pipe would spoil it for the compiler.
static bytes_t map_file(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return (bytes_t){0};
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return (bytes_t){0};
    void *start = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    return start == MAP_FAILED ? (bytes_t){0} : (bytes_t){start, status.st_size};
}

static void unmap_file(bytes_t bytes)
{
    if (bytes.start)
        munmap((void *)bytes.start, bytes.size);
}

format_t objects_format(bytes_t bytes)
{
    if (begins(bytes, ARMAG) || begins(bytes, thin_magic))
        return FORMAT_ARCHIVE;
    if (begins(bytes, "\xcf\xfa\xed\xfe") || begins(bytes, "\xca\xfe\xba\xbe"))
        return FORMAT_MACHO;
    if (begins(bytes, "BC\xc0\xde"))
        return FORMAT_BITCODE;
    return begins(bytes, ELFMAG) ? FORMAT_ELF : FORMAT_OTHER;
}

format_t objects_format_of_file(const char *path)
{
    bytes_t bytes = map_file(path);
    format_t format = objects_format(bytes);
    unmap_file(bytes);
    return format;
}

// The text up to `end`, without the slash with which GNU's ar closes a name.
static const char *name_in(bytes_t bytes, char end)
{
    size_t length = 0;
    while (length < bytes.size && bytes.start[length] != end)
        length++;
    while (length && strchr(" /", bytes.start[length - 1]))
        length--;
    return driver_format("%.*s", (int)length, length ? bytes.start : "");
}

static size_t number_in(const char *field, size_t size)
{
    char text[sizeof(struct ar_hdr)] = "";
    return strtoul(memcpy(text, field, size), NULL, 10);
}

// A long name lies in a table (GNU), or before the member's contents (BSD).
static object_t read_member(const struct ar_hdr *header, bytes_t contents, bytes_t long_names)
{
    bytes_t name = {header->ar_name, sizeof header->ar_name};
    if (begins(name, "/")) {
        size_t offset = number_in(name.start + 1, name.size - 1);
        name = slice(long_names, offset, long_names.size - offset);
    } else if (begins(name, "#1/")) {
        size_t length = number_in(name.start + 3, name.size - 3);
        name = slice(contents, 0, length);
        contents = slice(contents, length, contents.size - length);
    }
    return (object_t){.name = name_in(name, '\n'), .bytes = contents};
}

static void visit_members(const char *path, bytes_t archive, object_visitor_t *visit, void *context)
{
    bool is_thin = begins(archive, thin_magic);
    bytes_t long_names = {0};
    struct ar_hdr header;
    for (size_t offset = SARMAG; read_at(archive, offset, &header, sizeof header);) {
        offset += sizeof header;
        bool is_table = header.ar_name[0] == '/' && strchr(" /S", header.ar_name[1]);
        size_t size = is_thin && !is_table ? 0 : number_in(header.ar_size, sizeof header.ar_size);
        bytes_t contents = slice(archive, offset, size);
        if (!contents.start)
            return;
        offset += size + size % 2;
        if (is_table) {
            long_names = header.ar_name[1] == '/' ? contents : long_names;
            continue;
        }
        object_t member = read_member(&header, contents, long_names);
        if (is_thin) {
            int folder_length = member.name[0] == '/' ? 0 : (int)(last_part(path) - path);
            member.path = driver_format("%.*s%s", folder_length, path, member.name);
            member.bytes = map_file(member.path);
        }
        visit(&member, context);
        if (is_thin)
            unmap_file(member.bytes);
    }
}

void objects_visit(const char *path, object_visitor_t *visit, void *context)
{
    bytes_t bytes = map_file(path);
    if (objects_format(bytes) == FORMAT_ARCHIVE)
        visit_members(path, bytes, visit, context);
    else
        visit(&(object_t){last_part(path), path, bytes}, context);
    unmap_file(bytes);
}

static bool read_section(bytes_t object, const Elf64_Ehdr *header, size_t index,
                         Elf64_Shdr *section)
{
    return read_at(object, header->e_shoff + index * sizeof *section, section, sizeof *section);
}

bytes_t objects_find_section(bytes_t object, const char *name)
{
    Elf64_Ehdr header;
    Elf64_Shdr first, section;
    if (!begins(object, ELFMAG "\2") || !read_at(object, 0, &header, sizeof header) ||
        header.e_type != ET_REL || !read_section(object, &header, 0, &first))
        return (bytes_t){0};
    // Numbers too large for the file's header are in the first section's.
    size_t count = header.e_shnum ?: first.sh_size;
    size_t names_index = header.e_shstrndx == SHN_XINDEX ? first.sh_link : header.e_shstrndx;
    if (!read_section(object, &header, names_index, &section))
        return (bytes_t){0};
    bytes_t names = slice(object, section.sh_offset, section.sh_size);
    size_t name_size = strlen(name) + 1;
    for (size_t i = 1; i < count && read_section(object, &header, i, &section); i++) {
        bytes_t found = slice(names, section.sh_name, name_size);
        if (found.start && memcmp(found.start, name, name_size) == 0)
            return slice(object, section.sh_offset, section.sh_size);
    }
    return (bytes_t){0};
}
