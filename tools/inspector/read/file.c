// A file is mapped read-only and never executable. Its first bytes choose the reader.
#include "read/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "read/bundle.h"
#include "read/elf_file.h"
#include "read/macho.h"
#include "read/metadata.h"
#include "support/attempt.h"
#include "support/limits.h"

// Linux and Apple have different names for one processor.
static bool is_wanted(const char *arch, const char *wanted)
{
    const char *other_name = strcmp(arch, "arm64") == 0     ? "aarch64"
                             : strcmp(arch, "aarch64") == 0 ? "arm64"
                                                            : arch;
    return !wanted || strcmp(wanted, arch) == 0 || strcmp(wanted, other_name) == 0;
}

static _Noreturn void refuse_arch(const char *wanted, const char *present)
{
    refuse("no image for %s; it has %s", wanted, present);
}

static void read_macho(images_t *images, bytes_t file, const char *path, const char *arch)
{
    slices_t slices = macho_find_slices(file), wanted = {0};
    strings_t present = {0}, skipped = {0};
    bool any_is_64_bit = false;
    FOR_EACH(slice, slices) {
        APPEND(present, slice->arch);
        if (is_wanted(slice->arch, arch)) {
            APPEND(wanted, *slice);
            any_is_64_bit |= slice->is_64_bit;
        }
    }
    if (wanted.count == 0)
        refuse_arch(arch, arena_join(&present, ", "));
    FOR_EACH(slice, wanted) {
        if (any_is_64_bit && !slice->is_64_bit) {
            APPEND(skipped, slice->arch);
            continue;
        }
        binary_t binary = macho_load(slice);
        APPEND(*images, metadata_read(&binary, path));
    }
    if (skipped.count)
        remark("skipped 32-bit code: %s", arena_join(&skipped, ", "));
}

void file_read_contents(images_t *images, const void *data, size_t size, const char *path,
                        const char *arch)
{
    bytes_t file = bytes_of_file(data, size);
    if (macho_recognizes(file)) {
        read_macho(images, file, path, arch);
    } else if (elf_file_recognizes(file)) {
        binary_t binary = elf_file_load(file);
        if (!is_wanted(binary.arch, arch))
            refuse_arch(arch, binary.arch);
        APPEND(*images, metadata_read(&binary, path));
    } else if (bytes_begin_with(file, "!<arch>") || bytes_begin_with(file, "!<thin>")) {
        refuse("a static archive; link it into a program or a library first");
    } else {
        refuse("not an ELF or Mach-O file");
    }
}

static void unmap(void *resource)
{
    bytes_t *mapping = resource;
    munmap((void *)mapping->data, mapping->size);
}

static const void *map_file(const char *path, size_t size)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        refuse("%s", strerror(errno));
    void *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    int error = errno;
    close(descriptor);
    if (data == MAP_FAILED)
        refuse("cannot be mapped: %s", strerror(error));
    bytes_t *mapping = NEW(bytes_t);
    *mapping = (bytes_t){.data = data, .size = size};
    arena_defer(unmap, mapping);
    return data;
}

static struct stat examine(const char *path)
{
    attempt_set_subject(path);
    struct stat status;
    if (stat(path, &status) != 0)
        refuse("%s", strerror(errno));
    return status;
}

static bool was_read(const images_t *images, const struct stat *status)
{
    FOR_EACH(image, *images) {
        struct stat other;
        if (stat(image->path, &other) == 0 && other.st_dev == status->st_dev &&
            other.st_ino == status->st_ino)
            return true;
    }
    return false;
}

void file_read(images_t *images, const char *path, const char *arch)
{
    struct stat status = examine(path);
    if (S_ISDIR(status.st_mode)) {
        path = bundle_find_executable(path);
        status = examine(path);
    }
    if (!S_ISREG(status.st_mode))
        refuse("not a regular file");
    if (status.st_size == 0)
        refuse("empty, and so not an ELF or Mach-O file");
    if ((uint64_t)status.st_size > FILE_SIZE_LIMIT)
        refuse("too large: the limit is %llu GiB", FILE_SIZE_LIMIT >> 30);
    if (!was_read(images, &status)) {
        size_t size = (size_t)status.st_size;
        file_read_contents(images, map_file(path, size), size, path, arch);
    }
}
