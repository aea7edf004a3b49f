#include "compiler.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "config.h"

// Linux takes at least 128 KiB of arguments and environment together.
enum { LONGEST_COMMAND = 64 * 1024 };

const char *compiler_name(void)
{
    const char *chosen = getenv("GRAFT_CLANG");
    return chosen && *chosen ? chosen : driver_config.clang;
}

const char *compiler_start_failure(const char *program, int error)
{
    if (error == ENOENT && is(program, compiler_name()))
        return driver_format("cannot find '%s'; install clang, or set GRAFT_CLANG", program);
    return driver_format("cannot run '%s': %s", program, strerror(error));
}

graft_words_t compiler_fit_command(const char *const *command)
{
    graft_words_t fitted = {0};
    const char *text = words_quote(command + 1);
    size_t size = strlen(text);
    if (size <= LONGEST_COMMAND)
        words_add_all(&fitted, command);
    else
        ADD_WORDS(&fitted, command[0],
                  driver_format("@%s", driver_write_scratch("arguments", text, size)));
    return fitted;
}

const char *compiler_output(const char *const *command, int stream)
{
    const char *program = command[0];
    char *const *words = (char *const *)compiler_fit_command(command).items;
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        driver_refuse("%s", compiler_start_failure(program, errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int each = STDIN_FILENO; each <= STDERR_FILENO; each++) {
        if (each == stream)
            posix_spawn_file_actions_adddup2(&actions, ends[1], each);
        else
            posix_spawn_file_actions_addopen(&actions, each, "/dev/null", O_RDWR, 0);
    }
    pid_t child;
    int error = posix_spawnp(&child, program, &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    FILE *output = error ? NULL : fdopen(ends[0], "r");
    if (!output) {
        close(ends[0]);
        driver_refuse("%s", compiler_start_failure(program, error ?: ENOMEM));
    }
    const char *text = words_read_stream(output, driver_format("the output of %s", program));
    waitpid(child, NULL, 0);
    return text;
}

const char *compiler_ask(const char *const *arguments, int stream)
{
    graft_words_t command = {0};
    ADD_WORDS(&command, compiler_name());
    words_add_all(&command, driver_config.compile_flags);
    words_add_all(&command, arguments);
    return compiler_output(command.items, stream);
}

int compiler_version(void)
{
    if (!driver_current->clang_version)
        driver_current->clang_version =
            (int)strtol(compiler_ask(WORDS("-dumpversion"), STDOUT_FILENO), NULL, 10);
    return driver_current->clang_version;
}
