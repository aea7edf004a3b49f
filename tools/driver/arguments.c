#include "arguments.h"

#include <unistd.h>

#include "linker_options.h"

enum { DEEPEST_RESPONSE_FILE = 32 };

// clang's options whose value is the next word, which is then neither an option nor an input.
static const char *const takes_value[] = {
    "-o",
    "-x",
    "-A",
    "-B",
    "-D",
    "-F",
    "-G",
    "-I",
    "-L",
    "-T",
    "-U",
    "-e",
    "-u",
    "-z",
    "-MF",
    "-MJ",
    "-MQ",
    "-MT",
    "-arch",
    "-target",
    "-mllvm",
    "-mthread-model",
    "-resource-dir",
    "-include",
    "-include-pch",
    "-imacros",
    "-isystem",
    "-isystem-after",
    "-iquote",
    "-idirafter",
    "-iframework",
    "-iframeworkwithsysroot",
    "-iprefix",
    "-iwithprefix",
    "-iwithprefixbefore",
    "-iwithsysroot",
    "-isysroot",
    "-ivfsoverlay",
    "-cxx-isystem",
    "-stdlib++-isystem",
    "-dependency-file",
    "-dependency-dot",
    "-module-dependency-dir",
    "-dumpdir",
    "-fmodules-user-build-path",
    "-fdebug-compilation-dir",
    "-working-directory",
    "-index-store-path",
    "-index-unit-output-path",
    "-serialize-diagnostics",
    "--serialize-diagnostics",
    "--sysroot",
    "--param",
    "--config",
    "--output",
    "--language",
    "--include",
    "--include-directory",
    "--define-macro",
    "--undefine-macro",
    "--library-directory",
    "--std",
    "--stdlib",
    "--rtlib",
    "--analyzer-output",
    NULL,
};

// A word such as @rpath/libx.dylib names no file, and stays as it is.
static void open_response_files(graft_words_t *opened, const char *const *words, int depth)
{
    for (; words && *words; words++) {
        const char *path = after(*words, "@");
        if (!path || access(path, F_OK) != 0)
            APPEND(*opened, *words);
        else if (depth == DEEPEST_RESPONSE_FILE)
            driver_refuse("response file '%s' includes itself", path);
        else
            open_response_files(opened, words_unquote(words_read_file(path)).items, depth + 1);
    }
}

void arguments_add(arguments_t *arguments, argument_kind_t kind, const char *text)
{
    APPEND(*arguments, (argument_t){.kind = kind, .text = text});
}

void arguments_add_for_linker(arguments_t *arguments, const char *const *words)
{
    for (; words && *words; words++)
        arguments_add(arguments, ARGUMENT_LINKER, *words);
}

static void parse_for_linker(arguments_t *arguments, const char *const *words)
{
    graft_words_t opened = {0};
    open_response_files(&opened, words, 0);
    arguments_add_for_linker(arguments, opened.items);
}

// Steps on to the word after an option.
static const char *take_value(const char *const **word, const char *option)
{
    if (!*++*word)
        driver_refuse("argument to '%s' is missing", option);
    return **word;
}

// Parses the option at `word`, and returns the last word that belongs to it.
static const char *const *parse_option(arguments_t *arguments, const char *const *word)
{
    const char *text = *word, *rest;
    const linker_option_t *option = linker_option_find(text);
    if (option && option->is_clangs_too) {
        arguments_add(arguments, ARGUMENT_LINKER, text);
        for (int i = 0; i < option->value_count; i++)
            arguments_add(arguments, ARGUMENT_LINKER, take_value(&word, text));
    } else if ((rest = after(text, "-Wl,"))) {
        parse_for_linker(arguments, words_split(rest, ",").items);
    } else if (is(text, "-Xlinker") || is(text, "--for-linker")) {
        parse_for_linker(arguments, WORDS(take_value(&word, text)));
    } else if ((rest = after(text, "-l"))) {
        arguments_add(arguments, ARGUMENT_LIBRARY, *rest ? rest : take_value(&word, text));
    } else if ((after(text, "-X") && text[2] && !strchr(text, '=')) ||
               words_contain(takes_value, text)) {
        APPEND(*arguments, (argument_t){ARGUMENT_OPTION, text, take_value(&word, text)});
    } else {
        arguments_add(arguments, ARGUMENT_OPTION, text);
    }
    return word;
}

arguments_t arguments_parse(const char *const *words)
{
    graft_words_t opened = {0};
    open_response_files(&opened, words, 0);
    arguments_t arguments = {0};
    bool has_only_inputs = false;
    for (const char *const *word = opened.items; word && *word; word++) {
        if (**word != '-' || is(*word, "-"))
            arguments_add(&arguments, ARGUMENT_INPUT, *word);
        else if (has_only_inputs) // We add options after it, so the "--" cannot stay.
            arguments_add(&arguments, ARGUMENT_INPUT, driver_format("./%s", *word));
        else if (is(*word, "--"))
            has_only_inputs = true;
        else
            word = parse_option(&arguments, word);
    }
    return arguments;
}

void arguments_write(graft_words_t *command, const arguments_t *arguments)
{
    FOR_EACH(argument, *arguments) {
        if (argument->kind == ARGUMENT_LIBRARY)
            ADD_WORDS(command, driver_format("-l%s", argument->text));
        else if (argument->kind == ARGUMENT_LINKER || argument->kind == ARGUMENT_LINKER_FILE)
            ADD_WORDS(command, "-Xlinker", argument->text);
        else
            ADD_WORDS(command, argument->text, argument->value);
    }
}
