// Puts a command together. Ours come before the user's flags, so that the user's win.
#include <stdlib.h>
#include <unistd.h>

#include "archives.h"
#include "autolink.h"
#include "compiler.h"
#include "config.h"
#include "frameworks.h"
#include "inputs.h"
#include "link.h"

// From these versions on, clang makes literals into static objects of classes that are Apple's own.
enum { FIRST_CLANG_WITH_CONSTANT_LITERALS = 23, FIRST_RUNTIME_WITH_CONSTANT_LITERALS = 11 };

static void add_compiler_flags(graft_words_t *flags, const request_t *request)
{
    if (!is(compiler_name(), driver_config.clang) && !request->names_system_root)
        words_add_all(flags, driver_config.other_clang_flags);
    words_add_all(flags, driver_config.compile_flags);
    if (request->mac_version)
        ADD_WORDS(
            flags,
            driver_format("-D__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__=%s",
                          request->mac_version),
            driver_format("-D__ENVIRONMENT_OS_VERSION_MIN_REQUIRED__=%s", request->mac_version));
    const char *runtime = after(request->abi, "-fobjc-runtime=macosx-");
    if (runtime && strtol(runtime, NULL, 10) >= FIRST_RUNTIME_WITH_CONSTANT_LITERALS &&
        compiler_version() >= FIRST_CLANG_WITH_CONSTANT_LITERALS)
        ADD_WORDS(flags, "-fno-objc-constant-literals");

    // As on a Mac, a file may import a framework although only the link names it.
    frameworks_t installed = frameworks_installed();
    if (installed.count)
        ADD_WORDS(flags, "-isystem",
                  driver_format("%s/include", driver_path(driver_config.frameworks_dir)));
    FOR_EACH(framework, installed) {
        words_add_all(flags, (*framework)->header_flags.items);
        if ((*framework)->is_implicit || frameworks_contain(&request->frameworks, *framework))
            words_add_all(flags, (*framework)->compile_flags.items);
    }
    ADD_WORDS(flags, "-isystem", driver_path(driver_config.header_dir));
}

// The link's other inputs may be bitcode, so it keeps what -flto would have told the linker.
static void add_lto_plugin(graft_words_t *flags, const request_t *request)
{
    graft_words_t question = {0};
    ADD_WORDS(&question, "-###", "-Xlinker", "input.o");
    FOR_EACH(option, request->arguments)
        if (option->kind == ARGUMENT_OPTION)
            ADD_WORDS(&question, option->text, option->value);
    graft_words_t words = words_unquote(compiler_ask(question.items, STDERR_FILENO));
    FOR_EACH(word, words)
        if (after(*word, "-plugin") || (word > words.items && is(word[-1], "-plugin")))
            ADD_WORDS(flags, "-Xlinker", *word);
}

// An older LLVM crashes at link time on what ARC leaves in bitcode. So such files become machine
// code at once.
static void keep_arc_out_of_lto(const request_t *request, graft_words_t *first, graft_words_t *last)
{
    if (!request->wants_lto || !request->wants_arc || !request->has_objc ||
        compiler_version() >= driver_config.first_clang_with_arc_lto)
        return;
    if (request->step != LINK_NOTHING)
        add_lto_plugin(first, request);
    ADD_WORDS(last, "-fno-lto");
}

// A flag of ours that the command has no use for is nothing to warn the user of.
static void add_quietly(graft_words_t *command, const graft_words_t *flags)
{
    if (!flags->count)
        return;
    ADD_WORDS(command, "--start-no-unused-arguments");
    words_add_all(command, flags->items);
    ADD_WORDS(command, "--end-no-unused-arguments");
}

static const graft_words_t *make_command(bool is_cxx, const char *const *arguments)
{
    request_t *request = request_read(arguments);
    inputs_resolve_frameworks(request);

    graft_words_t *command = driver_allocate(sizeof *command), compile = {0};
    ADD_WORDS(command, compiler_name(), is_cxx ? "--driver-mode=g++" : "--driver-mode=gcc");
    add_compiler_flags(&compile, request);
    add_quietly(command, &compile);

    graft_words_t first = {0}, last = {0};
    keep_arc_out_of_lto(request, &first, &last);
    if (request->step == LINK_IMAGE) {
        autolink_add_imports(request, command);
        inputs_resolve_dylibs(request);
        link_add_flags(request, &first, &last);
    }
    if (request->step != LINK_NOTHING)
        archives_load_members(request);
    add_quietly(command, &first);
    arguments_write(command, &request->arguments);
    add_quietly(command, &last);
    return command;
}

// Opens a public function, which returns NULL if anything in it refuses.
#define ENTER(driver) \
    driver_current = driver; \
    driver->error = NULL; \
    if (setjmp(driver->on_refusal)) \
    return NULL

const graft_words_t *graft_driver_command(graft_driver_t *driver, bool is_cxx,
                                          const char *const *arguments)
{
    ENTER(driver);
    // The command is to outlive the caller's strings.
    graft_words_t copies = {0};
    for (size_t i = 0; arguments[i]; i++)
        APPEND(copies, driver_format("%s", arguments[i]));
    return make_command(is_cxx, copies.items);
}

const graft_framework_t *graft_driver_framework_at(graft_driver_t *driver, size_t index)
{
    ENTER(driver);
    return frameworks_at(index);
}

const graft_framework_t *graft_driver_framework_named(graft_driver_t *driver, const char *name)
{
    ENTER(driver);
    return frameworks_find(name);
}

const graft_framework_t *graft_driver_framework_of_header(graft_driver_t *driver,
                                                          const char *header)
{
    ENTER(driver);
    return frameworks_find_by_header(header);
}
