// Children share our process group, so that an interrupt at the terminal reaches them too.

#import "support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t start(Strings *command, int output)
{
    NSMutableData *storage = [NSMutableData dataWithLength:([command count] + 1) * sizeof(char *)];
    char **arguments = [storage mutableBytes];
    for (NSUInteger i = 0; i < [command count]; i++)
        arguments[i] = (char *)[command[i] UTF8String];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (output >= 0) {
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    }
    fflush(NULL);
    pid_t child;
    int error = posix_spawnp(&child, arguments[0], &actions, NULL, [storage mutableBytes], environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        fail(@"cannot run %@: %s", command[0], strerror(error));
    return child;
}

static int finish(pid_t child)
{
    int status;
    if (TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0)
        fail(@"cannot wait for a program: %s", strerror(errno));
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int run(Strings *command) { return finish(start(command, -1)); }

int run_reading_lines(Strings *command, void (^receive)(const char *line))
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        fail(@"cannot make a pipe: %s", strerror(errno));
    pid_t child = start(command, ends[1]);
    close(ends[1]);
    FILE *stream = fdopen(ends[0], "r");
    if (!stream)
        fail(@"cannot read from %@: %s", command[0], strerror(errno));
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, stream) >= 0;)
        receive(line);
    free(line);
    fclose(stream);
    return finish(child);
}

NSString *output_of(Strings *command, NSString *purpose)
{
    NSMutableString *output = [NSMutableString string];
    int status = run_reading_lines(command, ^(const char *line) {
        [output appendString:[NSString stringWithUTF8String:line] ?: @""];
    });
    if (status != 0)
        fail(@"cannot %@: %@", purpose, trimmed(output));
    return trimmed(output);
}

bool succeeds(Strings *command)
{
    return run_reading_lines(command, ^(const char *line) {
               (void)line;
           }) == 0;
}

NSString *shell_line(Strings *words)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_";
    MutableStrings *quoted = [NSMutableArray arrayWithCapacity:[words count]];
    for (NSString *word in words) {
        const char *bytes = [word UTF8String];
        bool is_plain = *bytes && !bytes[strspn(bytes, plain)];
        [quoted addObject:is_plain ? word : format(@"'%@'", replaced(word, @"'", @"'\\''"))];
    }
    return joined(quoted, @" ");
}
