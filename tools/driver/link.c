#include "link.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

#include "config.h"
#include "frameworks.h"

static const char *framework_library_dir(void)
{
    return driver_format("%s/lib", driver_path(driver_config.frameworks_dir));
}

static void add_run_path(graft_words_t *flags, const char *folder)
{
    // The dynamic loader looks in these anyway.
    if (!is(folder, "/usr/lib") && !is(folder, "/usr/lib64") &&
        fnmatch("/usr/lib/*-linux-gnu", folder, FNM_PATHNAME) != 0)
        ADD_WORDS(flags, "-Xlinker", "-rpath", "-Xlinker", folder);
}

static bool has_archives(const graft_framework_t *framework)
{
    FOR_EACH(name, framework->libraries)
        if (access(driver_format("%s/lib%s.a", framework_library_dir(), *name), F_OK) != 0)
            return false;
    return true;
}

static void add_libraries(graft_words_t *flags, const graft_framework_t *framework)
{
    FOR_EACH(name, framework->libraries)
        APPEND(*flags, driver_format("-l%s", *name));
    words_add_all(flags, framework->link_flags.items);
}

// A framework that is named stays although no symbol may be used, since it may have categories.
// Whether it comes along with another, and so is linked only for a program that uses it.
static bool is_brought(const request_t *request, const graft_framework_t *framework)
{
    FOR_EACH(other, request->frameworks)
        if (words_contain((*other)->brings.items, framework->name))
            return true;
    return false;
}

static void add_framework(graft_words_t *flags, const request_t *request,
                          const graft_framework_t *framework)
{
    bool is_named = framework->is_implicit || is_brought(request, framework)
                        ? words_contain(request->framework_names.items, framework->name)
                        : frameworks_contain(&request->frameworks, framework);
    if (!request->static_flag) {
        ADD_WORDS(flags,
                  is_named ? "-Wl,--push-state,--no-as-needed" : "-Wl,--push-state,--as-needed");
        add_libraries(flags, framework);
        ADD_WORDS(flags, "-Wl,--pop-state");
    } else if (has_archives(framework)) {
        add_libraries(flags, framework);
        words_add_all(flags, framework->static_link_flags.items);
    } else if (is_named) {
        driver_refuse("%s is a shared library only; link without %s", framework->name,
                      request->static_flag);
    }
}

// Each comes after those that it needs.
static frameworks_t choose_frameworks(const request_t *request)
{
    frameworks_t chosen = {0}, installed = frameworks_installed();
    FOR_EACH(framework, installed)
        if ((*framework)->is_implicit && !request->wants_no_system_libraries)
            frameworks_add(&chosen, *framework);
    FOR_EACH(framework, request->frameworks)
        frameworks_add(&chosen, *framework);
    if (request->static_flag || request->wants_no_root_class)
        return chosen;
    frameworks_t possible = request->possible_frameworks;
    // On a Mac, a link with -fobjc-arc has Foundation.
    FOR_EACH(framework, installed)
        if (request->wants_arc && !request->wants_no_system_libraries &&
            is((*framework)->name, "Foundation"))
            frameworks_add(&possible, *framework);
    FOR_EACH(framework, possible)
        frameworks_add(&chosen, *framework);
    return chosen;
}

// Mach-O puts an underscore before each name of C's.
static void add_symbols(graft_words_t *script, const graft_words_t *symbols)
{
    FOR_EACH(symbol, *symbols) {
        const char *name = after(*symbol, "_") ?: *symbol;
        const char *quote = strpbrk(name, "*?[") ? "" : "\"";
        ADD_WORDS(script, quote, name, quote, ";\n");
    }
}

static void add_export_list(graft_words_t *flags, const request_t *request)
{
    if (!request->limits_exports && !request->unexported_symbols.count)
        return;
    graft_words_t script = {0};
    ADD_WORDS(&script, request->exported_symbols.count ? "{ global:\n" : "{\n");
    add_symbols(&script, &request->exported_symbols);
    ADD_WORDS(&script, "local:\n");
    add_symbols(&script, &request->unexported_symbols);
    ADD_WORDS(&script, request->limits_exports ? "*; };\n" : "};\n");
    const char *text = words_join(script.items);
    ADD_WORDS(flags, "-Xlinker", "--export-dynamic", "-Xlinker", "--version-script", "-Xlinker",
              driver_write_scratch("exports", text, strlen(text)));
}

void link_add_flags(const request_t *request, graft_words_t *first, graft_words_t *last)
{
    const char *link_dir = driver_path(driver_config.link_dir);
    const char *library_dir = driver_path(driver_config.library_dir);
    // In a build that is sanitized as a whole, the usual libraries are those for ThreadSanitizer.
    if (request->wants_tsan && !strstr(driver_config.sanitizers, "thread")) {
        library_dir = link_dir = driver_format("%s/tsan", link_dir);
        if (access(link_dir, F_OK) != 0)
            driver_refuse("ThreadSanitizer would report false races in this Graft; build it with "
                          "-DGRAFT_TSAN_LIBRARIES=ON");
    }
    frameworks_t frameworks = choose_frameworks(request);

    ADD_WORDS(first,
              driver_format("-L%s%s", link_dir, request->wants_no_root_class ? "/core" : ""));
    if (frameworks.count)
        ADD_WORDS(first, driver_format("-L%s", framework_library_dir()));
    words_add_all(first, driver_config.link_flags);
    if (request->wants_views)
        ADD_WORDS(first, "-Xlinker",
                  driver_format("%s/graft-explore.o", driver_path(driver_config.link_dir)));
    add_export_list(last, request);
    for (size_t i = frameworks.count; i-- > 0;)
        add_framework(last, request, frameworks.items[i]);
    if (request->static_flag) {
        words_add_all(last, driver_config.static_libraries);
    } else {
        // First in line, so that ours are the definitions that count if another library has the
        // same names, as another blocks runtime does.
        words_add_all(first, driver_config.shared_libraries);
        add_run_path(last, library_dir);
        if (frameworks.count)
            add_run_path(last, framework_library_dir());
    }
    if (!request->wants_no_system_libraries)
        words_add_all(last, driver_config.system_libraries);
}

const char *link_library_path(const char *name)
{
    if (is(name, "objc"))
        return driver_format("%s/libgraft-nsobject.so.%ld", driver_path(driver_config.library_dir),
                             strtol(driver_config.version, NULL, 10));
    return driver_format("%s/lib%s.so", framework_library_dir(),
                         frameworks_demand(name)->libraries.items[0]);
}
