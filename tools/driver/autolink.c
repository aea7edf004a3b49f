#include "autolink.h"

#include <unistd.h>

#include "compiler.h"
#include "frameworks.h"
#include "inputs.h"
#include "objects.h"

typedef struct {
    graft_words_t frameworks, libraries;
    // Some input may import more than we can see. The linker then decides, by the symbols it uses.
    bool is_incomplete;
} imports_t;

static void add_once(graft_words_t *names, const char *name, size_t length)
{
    FOR_EACH(each, *names)
        if (strlen(*each) == length && memcmp(*each, name, length) == 0)
            return;
    APPEND(*names, driver_format("%.*s", (int)length, name));
}

// The section is a list of strings in pairs: "-framework" or "lib", and then a name.
static void read_object(const object_t *object, void *context)
{
    imports_t *imports = context;
    static const char framework_key[] = "-framework";
    if (objects_format(object->bytes) == FORMAT_BITCODE &&
        memmem(object->bytes.start, object->bytes.size, framework_key, strlen(framework_key)))
        imports->is_incomplete = true;
    bytes_t options = objects_find_section(object->bytes, ".linker-options");
    if (!options.start || !options.size || options.start[options.size - 1])
        return;
    const char *end = options.start + options.size;
    for (const char *key = options.start, *name; key < end && (name = strchr(key, 0) + 1) < end;
         key = strchr(name, 0) + 1) {
        if (is(key, framework_key))
            add_once(&imports->frameworks, name, strlen(name));
        else if (is(key, "lib"))
            add_once(&imports->libraries, name, strlen(name));
    }
}

// Sources that this very command compiles have no object file yet. The preprocessor shows what they
// import themselves, and builds the modules that the compiler would build next.
static void read_sources(imports_t *imports, const request_t *request, const graft_words_t *compile)
{
    imports->is_incomplete = true;
    if (request->reads_standard_input)
        return;
    graft_words_t command = {0};
    words_add_all(&command, compile->items);
    FOR_EACH(argument, request->arguments) {
        bool names_output = after(argument->text, "-o") || after(argument->text, "--output") ||
                            after(argument->text, "-M");
        if (argument->kind == ARGUMENT_INPUT ||
            (argument->kind == ARGUMENT_OPTION && !names_output))
            ADD_WORDS(&command, argument->text, argument->value);
    }
    ADD_WORDS(&command, "-E", "-w");
    graft_words_t lines = words_split(compiler_output(command.items, STDOUT_FILENO), "\n");
    FOR_EACH(line, lines) {
        const char *text = *line + strspn(*line, " \t");
        const char *name = after(text, "#pragma clang module import ") ?: after(text, "@import ");
        if (name)
            add_once(&imports->frameworks, name, strcspn(name, ".; "));
    }
}

// As on a Mac, what is imported but cannot be found is no error until a symbol is missing.
static void link_framework(request_t *request, const char *name)
{
    if (words_contain(request->framework_names.items, name) ||
        inputs_add_framework_folder(request, name))
        return;
    graft_framework_t *framework = frameworks_find(name);
    if (framework && framework->is_installed)
        frameworks_add(&request->frameworks, framework);
}

static void link_library(request_t *request, const char *name)
{
    const graft_framework_t *framework = frameworks_find_by_library(name);
    if (framework) {
        link_framework(request, framework->name);
        return;
    }
    request_t trial = *request;
    trial.arguments = (arguments_t){0};
    arguments_add(&trial.arguments, ARGUMENT_LIBRARY, name);
    if (!is(name, "objc") && inputs_find(&trial, true)->path)
        arguments_add(&request->arguments, ARGUMENT_LIBRARY, name);
}

void autolink_add_imports(request_t *request, const graft_words_t *compile)
{
    imports_t imports = {0};
    const input_t *inputs = inputs_find(request, false);
    for (size_t i = 0; i < request->arguments.count; i++)
        if (inputs[i].path)
            objects_visit(inputs[i].path, read_object, &imports);
    if (request->wants_modules && request->has_source && !request->wants_no_autolink)
        read_sources(&imports, request, compile);

    FOR_EACH(name, imports.frameworks)
        link_framework(request, *name);
    FOR_EACH(name, imports.libraries)
        link_library(request, *name);
    frameworks_t installed = frameworks_installed();
    FOR_EACH(framework, installed)
        if (imports.is_incomplete && !request->static_flag)
            frameworks_add(&request->possible_frameworks, *framework);
}
