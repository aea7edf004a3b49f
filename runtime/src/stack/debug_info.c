#include "stack/debug_info.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/auxv.h>

// libdw keeps thousands of rows of a line table on the stack.
enum { STACK_FOR_LIBDW = 384 * 1024 };

// False also on a coroutine's stack, whose size nobody can tell us.
static bool has_stack_for_libdw(void)
{
    stack_t stack;
    pthread_attr_t attributes;
    if (sigaltstack(NULL, &stack) != 0 || !(stack.ss_flags & SS_ONSTACK)) {
        if (pthread_getattr_np(pthread_self(), &attributes) != 0)
            return false;
        pthread_attr_getstack(&attributes, &stack.ss_sp, &stack.ss_size);
        pthread_attr_destroy(&attributes);
    }
    size_t room = (uintptr_t)__builtin_frame_address(0) - (uintptr_t)stack.ss_sp;
    return room >= STACK_FOR_LIBDW && room <= stack.ss_size;
}

void debug_info_open(debug_info_t *info)
{
    *info = (debug_info_t){0};
    // Naming dlopen itself would make glibc warn in every static link.
    void *(*open)(const char *, int) = dlsym(RTLD_DEFAULT, "dlopen");
    void *library = open && has_stack_for_libdw() ? open("libdw.so.1", RTLD_LAZY) : NULL;
    info->has_libdw = library;
#define FIND(result, name, ...) \
    info->has_libdw = info->has_libdw && (info->libdw.name = dlsym(library, #name));
    LIBDW_FUNCTIONS(FIND)
#undef FIND
}

static void close_file(debug_info_t *info, struct debug_file *file)
{
    if (file->session)
        info->libdw.dwfl_end(file->session);
    *file = (struct debug_file){0};
}

void debug_info_close(debug_info_t *info)
{
    for (size_t i = 0; i < DEBUG_INFO_FILES; i++)
        close_file(info, &info->files[i]);
}

// For the executable, the loader knows only argv[0].
static const char *path_on_disk(const frame_t *frame)
{
    const ElfW(Ehdr) *header = (const void *)frame->header;
    return frame->header + header->e_phoff == getauxval(AT_PHDR) ? "/proc/self/exe" : frame->image;
}

static int find_no_separate_file(void) { return -1; }

// NULL if the file cannot be read.
static void *module_of(debug_info_t *info, const frame_t *frame)
{
    enum { FIND_DEBUGINFO = 1 };
    const struct libdw *libdw = &info->libdw;
    for (size_t i = 0; i < DEBUG_INFO_FILES; i++)
        if (info->files[i].header == frame->header)
            return info->files[i].module;

    struct debug_file *file = &info->files[info->opened++ % DEBUG_INFO_FILES];
    close_file(info, file);
    file->header = frame->header;
    // Unpacking the separate debug information of the system's libraries would take most of the
    // time.
    file->callbacks[FIND_DEBUGINFO] =
        frame->image_has_objc ? libdw->dwfl_build_id_find_debuginfo : find_no_separate_file;
    file->session = libdw->dwfl_begin(file->callbacks);
    if (file->session) {
        file->module = libdw->dwfl_report_elf(file->session, frame->image, path_on_disk(frame), -1,
                                              frame->header, false);
        libdw->dwfl_report_end(file->session, NULL, NULL);
    }
    return file->module;
}

// libdw's own search by address needs .debug_aranges, which clang does not write.
static void find_line(const struct libdw *libdw, void *module, frame_t *frame)
{
    uint64_t bias;
    for (void *unit = NULL; (unit = libdw->dwfl_module_nextcu(module, unit, &bias));) {
        if (libdw->dwarf_haspc(unit, frame->instruction - bias) != 1)
            continue;
        void *row = libdw->dwarf_getsrc_die(unit, frame->instruction - bias);
        if (row && libdw->dwarf_lineno(row, &frame->line) == 0 && frame->line) {
            frame->file = libdw->dwarf_linesrc(row, NULL, NULL);
            return;
        }
    }
}

void debug_info_find(debug_info_t *info, frame_t *frame)
{
    void *module = info->has_libdw && frame->image ? module_of(info, frame) : NULL;
    if (!module)
        return;
    uint64_t offset;
    ElfW(Sym) symbol;
    const char *name = info->libdw.dwfl_module_addrinfo(module, frame->instruction, &offset,
                                                        &symbol, NULL, NULL, NULL);
    // A symbol that begins elsewhere is a neighbour's, or the file has changed since it was loaded.
    if (!name || (frame->function ? frame->instruction - offset != frame->function
                                  : offset >= symbol.st_size))
        return;
    frame->function = frame->instruction - offset;
    (void)snprintf(frame->name, sizeof frame->name, "%s", name);
    find_line(&info->libdw, module, frame);
}
