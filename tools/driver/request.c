// Reads clang's own options, for what they mean to us. linker_options.c reads the linker's.
#include "request.h"

#include <stdlib.h>

#include "config.h"
#include "linker_options.h"

static const char *const stops_before_link[] = {
    "-c",        "-S",        "-E",           "-M",        "-MM",        "-fsyntax-only",
    "-emit-ast", "--analyze", "--precompile", "--compile", "--assemble", "--preprocess",
    NULL,
};

static const char *const other_apple_systems[] = {
    "-mios", "-miphoneos", "-miphonesimulator", "-mtvos", "-mappletv", "-mwatch", NULL,
};

// The option's value, whether that is joined to it or is the next word. NULL for another option.
static const char *value_of(const argument_t *option, const char *name)
{
    if (option->value)
        return is(option->text, name) ? option->value : NULL;
    return after(option->text, name);
}

static bool is_our_architecture(const char *architecture)
{
    return is(is(architecture, "arm64") ? "aarch64" : architecture, driver_config.processor);
}

void request_check_architecture(const char *architecture)
{
    if (!is_our_architecture(architecture))
        driver_refuse("-arch %s: this Graft is built for %s alone, and ELF has no fat files",
                      architecture, driver_config.processor);
}

// The number that clang gives a version of macOS: 1090 for 10.9, and 101500 for 10.15.
static const char *mac_version_number(const char *version)
{
    long parts[3] = {0};
    const char *rest = version;
    for (int i = 0; i < 3 && *rest >= '0' && *rest <= '9'; i++) {
        char *end;
        parts[i] = strtol(rest, &end, 10);
        rest = end + (i < 2 && end[0] == '.' && end[1]);
    }
    if (*rest || parts[0] < 10 || parts[0] > 99 || parts[1] > 99 || parts[2] > 99)
        driver_refuse("'%s' is not a version of macOS, such as 10.15", version);
    if (parts[0] == 10 && parts[1] < 10)
        return driver_format("10%ld%ld", parts[1], parts[2] < 9 ? parts[2] : 9);
    return driver_format("%ld%02ld%02ld", parts[0], parts[1], parts[2]);
}

// A Mac's triple says what -arch and -mmacosx-version-min say. Returns whether clang is to get it.
static bool read_target(request_t *request, const char *triple)
{
    const char *processor = driver_format("%.*s", (int)strcspn(triple, "-"), triple);
    const char *system = strstr(triple, "-apple-");
    if (!system) {
        request->processor = processor;
        return true;
    }
    const char *version = after(system, "-apple-macosx") ?: after(system, "-apple-macos");
    if (!version || !is_our_architecture(processor))
        driver_refuse("-target %s: Graft acts only as %s-apple-macos", triple,
                      driver_config.processor);
    request->mac_version = mac_version_number(*version ? version : "10.15");
    return false;
}

// Takes the options that are ours, or that mean something only on a Mac.
static bool take_option(request_t *request, const argument_t *option)
{
    const char *text = option->text, *value;
    for (const char *const *system = other_apple_systems; *system; system++)
        if (after(text, *system) && strstr(text, "-version-min="))
            driver_refuse("%s: Graft acts only as macOS; use -mmacosx-version-min", text);
    if ((value = value_of(option, "-isysroot")) && ends_with(value, ".sdk"))
        driver_refuse("-isysroot %s: Apple's SDK does not work on Linux; leave it out", value);
    if (is(text, "-fobjc-constant-literals") || after(text, "-fconstant-ns") ||
        is(text, "-fobjc-msgsend-selector-stubs"))
        driver_refuse("%s needs Apple's own Foundation or linker; leave it out", text);

    if (is(text, "--no-root-class"))
        request->wants_no_root_class = true;
    else if (is(text, "--explore"))
        request->wants_views = true;
    else if (is(text, "-fobjc-link-runtime"))
        APPEND(request->framework_names, "Foundation");
    else if (is(text, "-arch"))
        request_check_architecture(option->value);
    else if ((value = after(text, "-mmacosx-version-min=") ?: after(text, "-mmacos-version-min=")))
        request->mac_version = mac_version_number(value);
    else if ((value = after(text, "--target=") ?: value_of(option, "-target")))
        return !read_target(request, value);
    else
        return is(text, "-index-store-path") || is(text, "-index-unit-output-path");
    return true;
}

// For -fNAME and -fno-NAME, of which the last one counts.
static void note_switch(bool *is_on, const char *text, const char *name)
{
    const char *rest = after(text, "-fno-") ?: after(text, "-f");
    if (rest && is(rest, name))
        *is_on = !after(text, "-fno-");
}

static void note_option(request_t *request, const argument_t *option)
{
    const char *text = option->text, *value;
    note_switch(&request->wants_arc, text, "objc-arc");
    note_switch(&request->wants_modules, text, "modules");
    note_switch(&request->wants_lto, after(text, "-flto=") ? "-flto" : text, "lto");
    if (words_contain(stops_before_link, text))
        request->step = LINK_NOTHING;
    else if (is(text, "-r") && request->step == LINK_IMAGE)
        request->step = LINK_PARTIAL;
    else if (is(text, "-static") || is(text, "--static") || is(text, "-static-pie"))
        request->static_flag = text + (text[1] == '-');
    else if (is(text, "-nostdlib") || is(text, "-nodefaultlibs"))
        request->wants_no_system_libraries = true;
    else if (after(text, "--sysroot") || after(text, "--gcc-"))
        request->names_system_root = true;
    else if (is(text, "-fautolink") || is(text, "-fno-autolink"))
        request->wants_no_autolink = is(text, "-fno-autolink");
    else if (is(text, "-ObjC") || is(text, "-ObjC++"))
        request->loads_objc_members = true;
    else if ((value = after(text, "-fuse-ld=") ?: after(text, "--ld-path=")))
        request->linker = value;
    else if (is(text, "-m32") || is(text, "-mx32"))
        request->processor = text;
    else if (after(text, "-fsanitize=") && strstr(text, "thread"))
        request->wants_tsan = true;
    else if (after(text, "-fno-sanitize=") && (strstr(text, "thread") || ends_with(text, "=all")))
        request->wants_tsan = false;
    else if (after(text, "-fobjc-runtime=") || is(text, "-fgnu-runtime"))
        request->abi = text;
    else if ((value = value_of(option, "-L")))
        APPEND(request->library_folders, value);
    else if ((value = value_of(option, "-F")))
        APPEND(request->framework_folders, value);
}

// -F and -ObjC are for the link too, but clang does not know that here, and would warn of them.
static void pass_option(arguments_t *arguments, const argument_t *option)
{
    bool is_quiet = after(option->text, "-F") || after(option->text, "-ObjC");
    if (is_quiet)
        arguments_add(arguments, ARGUMENT_OPTION, "--start-no-unused-arguments");
    APPEND(*arguments, *option);
    if (is_quiet)
        arguments_add(arguments, ARGUMENT_OPTION, "--end-no-unused-arguments");
}

// `language` is that of the last -x.
static void read_input(request_t *request, const char *path, const char *language)
{
    const char *extension = is(language, "none") ? strrchr(path, '.') ?: "" : "";
    bool is_header = ends_with(language, "-header") ||
                     words_contain(WORDS(".h", ".H", ".hh", ".hpp", ".hxx"), extension);
    bool is_objc = after(language, "objective-c") ||
                   words_contain(WORDS(".m", ".mm", ".M", ".mi", ".mii"), extension);
    request->has_link_input |= !is_header;
    request->has_objc |= is_objc && !is_header;
    request->has_source |= is_objc || !is(language, "none") ||
                           words_contain(WORDS(".c", ".C", ".cc", ".cpp", ".cxx"), extension);
    request->reads_standard_input |= is(path, "-");
    // With no install name, a library is loaded from the path at which it was linked. The loader
    // takes a name for a path only if it has a slash.
    if (is(extension, ".dylib") && !strchr(path, '/'))
        path = driver_format("./%s", path);
    arguments_add(&request->arguments, ARGUMENT_INPUT, path);
}

// Puts in the place of each -Xarch_NAME its option, if that is for this architecture.
static arguments_t choose_architecture(const arguments_t *given)
{
    arguments_t chosen = {0};
    FOR_EACH(argument, *given) {
        const char *name = argument->value ? after(argument->text, "-Xarch_") : NULL;
        if (!name || is(name, "host") || is(name, "device")) {
            APPEND(chosen, *argument);
        } else if (is_our_architecture(name)) {
            arguments_t inner = arguments_parse(WORDS(argument->value));
            FOR_EACH(each, inner)
                APPEND(chosen, *each);
        }
    }
    return chosen;
}

static void refuse_what_cannot_work(const request_t *request)
{
    const char *version = after(request->abi, "-fobjc-runtime=macosx");
    if (!version || (*version && !(version[0] == '-' && version[1] >= '0' && version[1] <= '9')))
        driver_refuse("%s selects another runtime's ABI, which Graft cannot load; leave it out",
                      request->abi);
    if (request->step != LINK_IMAGE)
        return;
    if (!is(request->processor, driver_config.processor))
        driver_refuse("this Graft is built for %s alone; use the drivers of a Graft that is built "
                      "for the target (x86_64 or aarch64)",
                      driver_config.processor);
    if (is(request->static_flag ?: "", "-static-pie") && ends_with(request->linker, "gold"))
        driver_refuse("gold cannot link -static-pie; use -static, or -fuse-ld=bfd, lld or mold");
}

request_t *request_read(const char *const *words)
{
    request_t *request = driver_allocate(sizeof *request);
    *request = (request_t){.step = LINK_IMAGE,
                           .linker = "",
                           .processor = driver_config.processor,
                           .abi = "-fobjc-runtime=macosx"};
    arguments_t parsed = arguments_parse(words), given = choose_architecture(&parsed);
    const char *language = "none";
    FOR_EACH(argument, given) {
        if (argument->kind == ARGUMENT_INPUT) {
            read_input(request, argument->text, language);
        } else if (argument->kind != ARGUMENT_OPTION) {
            argument += linker_option_read(request, argument);
        } else if (!take_option(request, argument)) {
            note_option(request, argument);
            language = value_of(argument, "-x") ?: language;
            pass_option(&request->arguments, argument);
        }
    }
    if (!request->has_link_input)
        request->step = LINK_NOTHING;
    // -ObjC also makes every source Objective-C.
    request->has_objc |= request->has_source && request->loads_objc_members;
    refuse_what_cannot_work(request);
    return request;
}
