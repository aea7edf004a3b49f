// graft: picks the subcommand. `build` and `test` are a program of their own, which needs the
// frameworks. The others are the inspector, which a build without libelf lacks.
#include <errno.h>
#include <spawn.h>
#include <stdarg.h>
#include <sys/wait.h>

#include "driver/prefix.h"
#if GRAFT_HAS_INSPECTOR
#  include "inspector/command_line.h"
#endif

enum { STATUS_REFUSED = 2 };

static const char version[] = "graft (Graft) " GRAFT_VERSION "\n";

static const char help[] =
    "Usage: graft COMMAND [OPTION]... [FILE]...\n"
    "Builds and tests a Mac project, or shows the Objective-C in a binary.\n"
    "\n"
    "Commands for a project, each with a --help of its own:\n"
    "  build           build the project in this folder, from its own project file\n"
    "  test            build it, and run its XCTest suites\n"
    "\n"
    "Commands for a binary, which they never run. FILE is 64-bit ELF or Mach-O, or a\n"
    ".app or .framework folder:\n"
    "  dump FILE...    list the classes, categories and protocols, with their members\n"
    "  headers FILE    print the declarations as Objective-C\n"
    "  check FILE...   find methods and classes that are defined twice, and category\n"
    "                  properties with no accessors\n"
    "  graph FILE      draw the classes, metaclasses and categories for Graphviz\n"
    "\n"
    "Their options:\n"
    "  --json          dump as JSON\n"
    "  --class NAME    show only this class and its categories (not for check)\n"
    "  --arch ARCH     read only this slice of a fat file, such as arm64 or x86_64\n"
    "  --help          print this summary\n"
    "  --version       print Graft's version\n"
    "\n"
    "The exit status is 0 on success, 1 if check found something, and 2 for a file\n"
    "that cannot be read or a mistake on the command line. See also graft(1).\n";

// Returns the exit status of a refusal, for the caller whose last word this is.
__attribute__((format(printf, 1, 2))) static int say(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    (void)fputs("graft: ", stderr);
    (void)vfprintf(stderr, format, values);
    (void)fputc('\n', stderr);
    va_end(values);
    return STATUS_REFUSED;
}

static bool is_either(const char *word, const char *one, const char *other)
{
    return word && (strcmp(word, one) == 0 || strcmp(word, other) == 0);
}

// Its output goes to standard error, so that the subcommand's own stays apart.
static bool install_frameworks(char *prefix)
{
    char installer[2 * PATH_MAX];
    (void)snprintf(installer, sizeof installer, "%s/%s", prefix, GRAFT_INSTALLER);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child;
    int error = posix_spawn(&child, installer, &actions, NULL, (char *[]){installer, prefix, NULL},
                            environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        say("cannot run %s: %s", installer, strerror(error));
    int status;
    return !error && waitpid(child, &status, 0) == child && status == 0;
}

static int run_project_tool(char **words)
{
    char prefix[PATH_MAX], tool[2 * PATH_MAX];
    if (!prefix_find(prefix, GRAFT_PREFIX_FROM_BIN))
        return say("cannot find Graft's files through /proc/self/exe");
    (void)snprintf(tool, sizeof tool, "%s/%s", prefix, GRAFT_PROJECT_TOOL);
    if (access(tool, F_OK) != 0) {
        say("%s needs the frameworks, which are built once and take a few minutes", words[1]);
        if (!install_frameworks(prefix))
            return say("cannot %s without the frameworks", words[1]);
    }
    words[0] = tool;
    execv(tool, words);
    return say("cannot run %s: %s", tool, strerror(errno));
}

static int inspect(int count, char **words)
{
#if GRAFT_HAS_INSPECTOR
    return command_line_run(count, words, help, version);
#else
    for (int i = 1; i < count; i++)
        if (is_either(words[i], "--help", "-h") || strcmp(words[i], "--version") == 0)
            return fputs(words[i][2] == 'v' ? version : help, stdout) < 0 || fflush(stdout) != 0
                       ? say("cannot write the output: %s", strerror(errno))
                       : 0;
    return say("this graft has only build and test; dump, headers, check and graph come with a "
               "Graft that is built with libelf and Jansson");
#endif
}

int main(int count, char **words)
{
    return count > 1 && is_either(words[1], "build", "test") ? run_project_tool(words)
                                                             : inspect(count, words);
}
