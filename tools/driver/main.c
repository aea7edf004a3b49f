// graft-cc and graft-c++: run the command that the library makes of their arguments.
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "compiler.h"
#include "config.h"
#include "link.h"
#include "prefix.h"

#ifdef DRIVER_IS_CXX
static const char name[] = "graft-c++";
#else
static const char name[] = "graft-cc";
#endif

static const char usage[] =
    "Usage: %s [CLANG-ARGUMENT...]\n"
    "\n"
    "Compiles and links with clang for Graft, the Objective-C runtime with Apple's ABI.\n"
    "Takes every argument that clang takes (see '%s --help'), those that it\n"
    "takes on a Mac, and a few of its own:\n"
    "\n"
    "  -framework NAME         link one of Graft's frameworks, or one in a folder of -F\n"
    "  -ObjC                   link each member of an archive that has a class or a category\n"
    "  -mmacosx-version-min=N  set TARGET_OS_OSX and the version macros, as on a Mac\n"
    "  --no-root-class         link the runtime without NSObject\n"
    "  --explore               let a debugger show the runtime's structs under Apple's names\n"
    "  --print-command         print clang's command, a word on each line, and run nothing\n"
    "  --print-clangd-config   print a .clangd file with those flags, for an editor\n"
    "  --print-library NAME    print the path to dlopen for a framework, or for objc\n"
    "  --help, --version\n"
    "\n"
    "GRAFT_CLANG names the compiler, and is %s now. The manual is 'man graft-cc'.\n";

static volatile sig_atomic_t child;

static int fail(const char *message)
{
    (void)fprintf(stderr, "%s: error: %s\n", name, message);
    return EXIT_FAILURE;
}

static int become(const char *const *command)
{
    execvp(command[0], (char *const *)command);
    return fail(compiler_start_failure(command[0], errno));
}

static void pass_signal_on(int number) { kill(child, number); }

// Stays behind while the command runs, even if told to stop, so that the caller can clean up.
// Returns the exit status as a shell gives it.
static int run(const char *const *command)
{
    static const int stops[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    child = fork();
    int error = errno;
    for (size_t i = 0; child > 0 && i < sizeof stops / sizeof *stops; i++)
        (void)signal(stops[i], pass_signal_on);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (child == 0)
        _exit(become(command));
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        return fail(compiler_start_failure(command[0], child < 0 ? error : errno));
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static int finish_output(void)
{
    return fflush(stdout) == 0 ? EXIT_SUCCESS : fail("cannot write the output");
}

static int print_version(void)
{
    int status = run(WORDS(compiler_name(), "--version"));
    if (status == 0)
        printf("%s (Graft) %s\n", name, driver_config.version);
    return status ?: finish_output();
}

static int print_command(const graft_words_t *command)
{
    FOR_EACH(word, *command)
        puts(*word);
    return finish_output();
}

// The flags join those of a compilation database, whose commands may have options of the driver's.
static int print_clangd_config(const graft_words_t *command)
{
    puts("CompileFlags:\n"
         "  Remove: [--explore, --no-root-class, -mmacosx-version-min=*, -mmacos-version-min=*]\n"
         "  Add:");
    FOR_EACH(word, *command) {
        if (word == command->items || after(*word, "--driver-mode="))
            continue;
        printf("    - '");
        for (const char *letter = *word; *letter; letter++)
            printf(*letter == '\'' ? "%c'" : "%c", *letter);
        puts("'");
    }
    return finish_output();
}

static int print_library(graft_driver_t *driver, const char *library)
{
    if (setjmp(driver->on_refusal))
        return fail(driver->error);
    puts(link_library_path(library));
    return finish_output();
}

static int run_command(graft_driver_t *driver, const graft_words_t *command)
{
    if (setjmp(driver->on_refusal))
        return fail(driver->error);
    const char *const *fitted = compiler_fit_command(command->items).items;
    return graft_driver_has_temporary_files(driver) ? run(fitted) : become(fitted);
}

static int drive(graft_driver_t *driver, const char **words)
{
    int (*print)(const graft_words_t *) = NULL;
    bool is_for_another_tool = false;
    const char **kept = words;
    for (const char **word = words; *word; word++) {
        const char *option = is_for_another_tool ? "" : *word;
        is_for_another_tool = after(option, "-X") || is(option, "-mllvm");
        if (is(option, "--help")) {
            printf(usage, name, compiler_name(), compiler_name());
            return finish_output();
        }
        if (is(option, "--version"))
            return print_version();
        if (is(option, "--print-library"))
            return word[1] ? print_library(driver, word[1]) : fail("--print-library needs a name");
        if (is(option, "--print-command"))
            print = print_command;
        else if (is(option, "--print-clangd-config"))
            print = print_clangd_config;
        else
            *kept++ = *word;
    }
    *kept = NULL;
    const graft_words_t *command = graft_driver_command(driver, is(name, "graft-c++"), words);
    if (!command)
        return fail(graft_driver_error(driver));
    return print ? print(command) : run_command(driver, command);
}

int main(int count, char **words)
{
    char prefix[PATH_MAX];
    if (count < 1 || !prefix_find(prefix, driver_config.prefix_from_bin))
        return fail("cannot find Graft's files through /proc/self/exe");
    graft_driver_t *driver = graft_driver_open(prefix);
    int status = drive(driver, (const char **)words + 1);
    graft_driver_close(driver);
    return status;
}
