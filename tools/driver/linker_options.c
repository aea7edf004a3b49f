#include "linker_options.h"

#include <ctype.h>

#include "frameworks.h"

// clang-format off
static const linker_option_t options[] = {
    {"-ObjC",                        0, false, LINKER_OBJC, NULL},
    {"-all_load",                    0, true,  LINKER_ALL_LOAD, NULL},
    {"-force_load",                  1, true,  LINKER_FORCE_LOAD, NULL},
    {"-filelist",                    1, true,  LINKER_FILE_LIST, NULL},
    {"-framework",                   1, true,  LINKER_FRAMEWORK, NULL},
    {"-weak_framework",              1, true,  LINKER_FRAMEWORK, NULL},
    {"-lazy_framework",              1, true,  LINKER_FRAMEWORK, NULL},
    {"-needed_framework",            1, true,  LINKER_FRAMEWORK, NULL},
    {"-reexport_framework",          1, true,  LINKER_FRAMEWORK, NULL},
    {"-upward_framework",            1, false, LINKER_FRAMEWORK, NULL},
    {"-weak_library",                1, true,  LINKER_FILE, NULL},
    {"-lazy_library",                1, true,  LINKER_FILE, NULL},
    {"-needed_library",              1, true,  LINKER_FILE, NULL},
    {"-reexport_library",            1, true,  LINKER_FILE, NULL},
    {"-upward_library",              1, false, LINKER_FILE, NULL},
    {"-dynamiclib",                  0, true,  LINKER_SHARED, NULL},
    {"-dylib",                       0, false, LINKER_SHARED, NULL},
    {"-bundle",                      0, true,  LINKER_SHARED, NULL},
    {"-install_name",                1, true,  LINKER_INSTALL_NAME, NULL},
    {"-dylib_install_name",          1, false, LINKER_INSTALL_NAME, NULL},
    {"-rpath",                       1, true,  LINKER_RUN_PATH, NULL},
    {"-undefined",                   1, true,  LINKER_UNDEFINED, NULL},
    {"-arch",                        1, false, LINKER_ARCHITECTURE, NULL},
    {"-exported_symbol",             1, false, LINKER_EXPORT, NULL},
    {"-exported_symbols_list",       1, true,  LINKER_EXPORT_LIST, NULL},
    {"-unexported_symbol",           1, false, LINKER_UNEXPORT, NULL},
    {"-unexported_symbols_list",     1, true,  LINKER_UNEXPORT_LIST, NULL},
    {"-r",                           0, false, LINKER_PARTIAL, NULL},
    {"-relocatable",                 0, false, LINKER_PARTIAL, NULL},
    {"--relocatable",                0, false, LINKER_PARTIAL, NULL},

    {"-dead_strip",                  0, true,  LINKER_RENAME, "--gc-sections"},
    {"-bind_at_load",                0, true,  LINKER_RENAME, "-znow"},
    {"-export_dynamic",              0, false, LINKER_RENAME, "--export-dynamic"},
    {"-fatal_warnings",              0, false, LINKER_RENAME, "--fatal-warnings"},
    {"-map",                         1, false, LINKER_RENAME, "-Map"},

    // A plug-in finds its host's symbols when it is loaded, and so does any shared library.
    {"-bundle_loader",               1, true,  LINKER_DROP, NULL},
    {"-U",                           1, false, LINKER_DROP, NULL},
    {"-flat_namespace",              0, true,  LINKER_DROP, NULL},
    {"-twolevel_namespace",          0, true,  LINKER_DROP, NULL},
    {"-compatibility_version",       1, true,  LINKER_DROP, NULL},
    {"-current_version",             1, true,  LINKER_DROP, NULL},
    {"-dylib_compatibility_version", 1, false, LINKER_DROP, NULL},
    {"-dylib_current_version",       1, false, LINKER_DROP, NULL},
    {"-macosx_version_min",          1, false, LINKER_DROP, NULL},
    {"-macos_version_min",           1, false, LINKER_DROP, NULL},
    {"-sdk_version",                 1, false, LINKER_DROP, NULL},
    {"-platform_version",            3, false, LINKER_DROP, NULL},
    {"-headerpad",                   1, false, LINKER_DROP, NULL},
    {"-headerpad_max_install_names", 0, true,  LINKER_DROP, NULL},
    {"-dynamic",                     0, true,  LINKER_DROP, NULL},
    {"-execute",                     0, false, LINKER_DROP, NULL},
    {"-single_module",               0, true,  LINKER_DROP, NULL},
    {"-multi_module",                0, true,  LINKER_DROP, NULL},
    {"-multiply_defined",            1, true,  LINKER_DROP, NULL},
    {"-prebind",                     0, true,  LINKER_DROP, NULL},
    {"-noall_load",                  0, true,  LINKER_DROP, NULL},
    {"-search_paths_first",          0, false, LINKER_DROP, NULL},
    {"-dead_strip_dylibs",           0, false, LINKER_DROP, NULL},
    {"-application_extension",       0, false, LINKER_DROP, NULL},
    {"-adhoc_codesign",              0, false, LINKER_DROP, NULL},
    {"-no_adhoc_codesign",           0, false, LINKER_DROP, NULL},
    {"-no_compact_unwind",           0, false, LINKER_DROP, NULL},
    {"-no_deduplicate",              0, false, LINKER_DROP, NULL},
    {"-no_fixup_chains",             0, false, LINKER_DROP, NULL},
    {"-no_objc_category_merging",    0, false, LINKER_DROP, NULL},
    {"-no_pie",                      0, false, LINKER_DROP, NULL},
    {"-no_uuid",                     0, false, LINKER_DROP, NULL},
    {"-no_warn_duplicate_libraries", 0, false, LINKER_DROP, NULL},
    {"-ld_classic",                  0, false, LINKER_DROP, NULL},
    {"-ld_new",                      0, false, LINKER_DROP, NULL},
    {"-reproducible",                0, false, LINKER_DROP, NULL},
    {"-objc_abi_version",            1, false, LINKER_DROP, NULL},
    {"-dependency_info",             1, false, LINKER_DROP, NULL},
    {"-object_path_lto",             1, false, LINKER_DROP, NULL},
    {"-cache_path_lto",              1, false, LINKER_DROP, NULL},
    {"-lto_library",                 1, false, LINKER_DROP, NULL},
    {"-order_file",                  1, false, LINKER_DROP, NULL},

    // is_apples_by_spelling knows the rest.
    {"-alias",                       0, false, LINKER_REFUSE, NULL},
    {"-allowable_client",            0, true,  LINKER_REFUSE, NULL},
    {"-client_name",                 0, true,  LINKER_REFUSE, NULL},
    {"-dylib_file",                  0, true,  LINKER_REFUSE, NULL},
    {"-dylinker",                    0, true,  LINKER_REFUSE, NULL},
    {"-executable_path",             0, false, LINKER_REFUSE, NULL},
    {"-export_symbols_order",        0, false, LINKER_REFUSE, NULL},
    {"-final_output",                0, false, LINKER_REFUSE, NULL},
    {"-force_flat_namespace",        0, true,  LINKER_REFUSE, NULL},
    {"-image_base",                  0, true,  LINKER_REFUSE, NULL},
    {"-interposable",                0, false, LINKER_REFUSE, NULL},
    {"-keep_private_externs",        0, true,  LINKER_REFUSE, NULL},
    {"-load_hidden",                 0, false, LINKER_REFUSE, NULL},
    {"-pagezero_size",               0, true,  LINKER_REFUSE, NULL},
    {"-preload",                     0, true,  LINKER_REFUSE, NULL},
    {"-read_only_relocs",            0, true,  LINKER_REFUSE, NULL},
    {"-sectalign",                   0, true,  LINKER_REFUSE, NULL},
    {"-sectcreate",                  0, true,  LINKER_REFUSE, NULL},
    {"-sectorder",                   0, true,  LINKER_REFUSE, NULL},
    {"-seg1addr",                    0, true,  LINKER_REFUSE, NULL},
    {"-segaddr",                     0, true,  LINKER_REFUSE, NULL},
    {"-segcreate",                   0, true,  LINKER_REFUSE, NULL},
    {"-segprot",                     0, true,  LINKER_REFUSE, NULL},
    {"-sub_library",                 0, true,  LINKER_REFUSE, NULL},
    {"-sub_umbrella",                0, true,  LINKER_REFUSE, NULL},
    {"-syslibroot",                  0, false, LINKER_REFUSE, NULL},
    {"-umbrella",                    0, true,  LINKER_REFUSE, NULL},
    {"-unaligned_pointers",          0, false, LINKER_REFUSE, NULL},
    {"-weak_reference_mismatches",   0, true,  LINKER_REFUSE, NULL},

    {"-call_shared",                 0, false, LINKER_PASS, NULL},
    {"-non_shared",                  0, false, LINKER_PASS, NULL},
    {"-o",                           1, false, LINKER_PASS, NULL},
    {"-h",                           1, false, LINKER_PASS, NULL},
    {"-soname",                      1, false, LINKER_PASS, NULL},
    {"--soname",                     1, false, LINKER_PASS, NULL},
    {"--exclude-libs",               1, false, LINKER_PASS, NULL},
    {"--out-implib",                 1, false, LINKER_PASS, NULL},
    {"-mllvm",                       1, false, LINKER_PASS, NULL},
    {"-plugin-opt",                  1, false, LINKER_PASS, NULL},
};
// clang-format on

// -weak-lNAME and its kin, which differ from -lNAME in ways that ELF does not have.
static const char *library_with_manner(const char *word)
{
    return after(word, "-weak-l")     ?: after(word, "-needed-l")
           ?: after(word, "-reexport-l") ?: after(word, "-upward-l") ?: after(word, "-lazy-l");
}

const linker_option_t *linker_option_find(const char *name)
{
    static const linker_option_t library = {"-l", 0, true, LINKER_PASS, NULL};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        if (is(options[i].name, name))
            return &options[i];
    return library_with_manner(name) ? &library : NULL;
}

// Only Apple's linker has underscores in its options. But after these letters comes a name of the
// user's, as in -lmy_library.
static bool is_apples_by_spelling(const char *word)
{
    return after(word, "-hidden-l") ||
           (islower((unsigned char)word[1]) && !strchr("efhlmouyz", word[1]) && strchr(word, '_') &&
            !strchr(word, '='));
}

static _Noreturn void refuse_option(const char *name)
{
    driver_refuse("%s is an option of Apple's linker that has no meaning here; leave it out", name);
}

static void read_library(request_t *request, const char *name)
{
    request->has_link_input = true;
    if (words_contain(WORDS("objc", "objc.A", "System", "System.B"), name))
        return;
    const graft_framework_t *framework = frameworks_find_by_library(name);
    // Until Graft's libdispatch is installed, -ldispatch may mean another.
    if (framework && (framework->is_installed || !framework->is_implicit))
        APPEND(request->framework_names, framework->name);
    else
        arguments_add(&request->arguments, ARGUMENT_LIBRARY, name);
}

static void read_file(request_t *request, const char *path)
{
    request->has_link_input = true;
    arguments_add(&request->arguments, ARGUMENT_LINKER_FILE, path);
}

// FILE[,FOLDER], where the file has a path on each line.
static void read_file_list(request_t *request, const char *value)
{
    const char *comma = strchr(value, ',');
    const char *list = comma ? driver_format("%.*s", (int)(comma - value), value) : value;
    graft_words_t paths = words_split(words_read_file(list), "\r\n");
    FOR_EACH(path, paths)
        read_file(request, comma ? driver_format("%s/%s", comma + 1, *path) : *path);
}

static void read_symbol_list(graft_words_t *symbols, const char *path)
{
    graft_words_t lines = words_split(words_read_file(path), "\r\n");
    FOR_EACH(line, lines) {
        const char *code = driver_format("%.*s", (int)strcspn(*line, "#"), *line);
        words_add_all(symbols, words_split(code, " \t").items);
    }
}

// ELF has one name for the folder of the image that asks, be that the program or a library.
static const char *loader_path(const char *path)
{
    const char *rest = after(path, "@loader_path") ?: after(path, "@executable_path");
    return rest ? driver_format("$ORIGIN%s", rest) : path;
}

static void apply(request_t *request, const linker_option_t *option, const char *value)
{
    arguments_t *arguments = &request->arguments;
    switch (option->action) {
    case LINKER_PARTIAL:
        request->step = request->step == LINK_IMAGE ? LINK_PARTIAL : request->step;
        // fall through
    case LINKER_PASS:
    case LINKER_RENAME:
        arguments_add_for_linker(
            arguments, WORDS(option->new_name ?: option->name, option->value_count ? value : NULL));
        break;
    case LINKER_DROP:
        break;
    case LINKER_REFUSE:
        refuse_option(option->name);
    case LINKER_ALL_LOAD:
        request->loads_all_members = true;
        break;
    case LINKER_ARCHITECTURE:
        request_check_architecture(value);
        break;
    case LINKER_EXPORT:
        request->limits_exports = true;
        APPEND(request->exported_symbols, value);
        break;
    case LINKER_EXPORT_LIST:
        request->limits_exports = true;
        read_symbol_list(&request->exported_symbols, value);
        break;
    case LINKER_FORCE_LOAD:
        APPEND(request->forced_archives, value);
        // fall through
    case LINKER_FILE:
        read_file(request, value);
        break;
    case LINKER_FILE_LIST:
        read_file_list(request, value);
        break;
    case LINKER_FRAMEWORK:
        APPEND(request->framework_names, value);
        break;
    case LINKER_INSTALL_NAME: // The loader searches the run paths for a name that has no slash.
        value = after(value, "@rpath/") ? last_part(value) : loader_path(value);
        arguments_add_for_linker(arguments, WORDS("-soname", value));
        break;
    case LINKER_OBJC:
        request->loads_objc_members = true;
        break;
    case LINKER_RUN_PATH:
        APPEND(request->run_paths, loader_path(value));
        arguments_add_for_linker(arguments, WORDS("-rpath", loader_path(value)));
        break;
    case LINKER_SHARED:
        arguments_add(arguments, ARGUMENT_OPTION, "-shared");
        break;
    case LINKER_UNDEFINED: // To a GNU linker, the value is a symbol.
        if (is(value, "error"))
            arguments_add_for_linker(arguments, WORDS("--no-undefined"));
        else if (!words_contain(WORDS("dynamic_lookup", "suppress", "warning"), value))
            arguments_add_for_linker(arguments, WORDS("--undefined", value));
        break;
    case LINKER_UNEXPORT:
        APPEND(request->unexported_symbols, value);
        break;
    case LINKER_UNEXPORT_LIST:
        read_symbol_list(&request->unexported_symbols, value);
        break;
    }
}

// A value may also stand by itself, as in "-Wl,-force_load libx.a".
static const char *value_after(const argument_t *argument, int distance)
{
    const argument_t *value = argument + distance;
    if (!value->text || (value->kind != ARGUMENT_LINKER && value->kind != ARGUMENT_INPUT))
        driver_refuse("argument to '%s' is missing", argument->text);
    return value->text;
}

// -l, -L and -F, whose value is joined to them or is the next word.
static int read_search_option(request_t *request, const argument_t *argument)
{
    const char *text = argument->text;
    const char *value = text[2] ? text + 2 : value_after(argument, 1);
    if (text[1] == 'l') {
        read_library(request, value);
    } else if (text[1] == 'F') {
        APPEND(request->framework_folders, value);
    } else {
        APPEND(request->late_library_folders, value);
        arguments_add_for_linker(&request->arguments, WORDS("-L", value));
    }
    return !text[2];
}

int linker_option_read(request_t *request, const argument_t *argument)
{
    const char *text = argument->text;
    const char *library = library_with_manner(text) ?: after(text, "--library=");
    if (library || argument->kind == ARGUMENT_LIBRARY) {
        read_library(request, argument->kind == ARGUMENT_LIBRARY ? text : library);
        return 0;
    }
    if (text[0] != '-') {
        read_file(request, text);
        return 0;
    }
    const linker_option_t *option = linker_option_find(text);
    if (option) {
        const char *value = "";
        for (int i = 1; i <= option->value_count; i++)
            value = value_after(argument, i);
        apply(request, option, value);
        return option->value_count;
    }
    if (text[1] && strchr("lLF", text[1]))
        return read_search_option(request, argument);
    if (is_apples_by_spelling(text))
        refuse_option(text);
    request->has_link_input = true; // as -Wl,--version is to clang
    APPEND(request->arguments, *argument);
    return 0;
}
