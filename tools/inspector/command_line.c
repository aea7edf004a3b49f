// The inspector shows the Objective-C in a binary, without running it. This is its command line.
// The readers turn each file into the images of model.h, and a command writes those out.
#include "command_line.h"

#include <errno.h>
#include <getopt.h>
#include <string.h>

#include "commands/commands.h"
#include "narrow.h"
#include "read/file.h"
#include "support/attempt.h"

#define REFUSE_USAGE(format, ...) refuse(format "; see graft --help", ##__VA_ARGS__)

typedef struct {
    int count;
    char **words;
    const char *help, *version;
} command_line_t;

typedef struct {
    bool wants_help, wants_version, wants_json;
    const char *class_name, *arch;
    strings_t operands;
} request_t;

static request_t parse(const command_line_t *line)
{
    enum { OPERAND = 1, JSON = 256, CLASS, ARCH, VERSION };
    static const struct option options[] = {
        {"json", no_argument, NULL, JSON},       {"class", required_argument, NULL, CLASS},
        {"arch", required_argument, NULL, ARCH}, {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, VERSION}, {0},
    };
    request_t request = {0};
    for (;;) {
        const char *word = line->words[optind];
        switch (getopt_long(line->count, line->words, "-:h", options, NULL)) {
        case -1:
            while (optind < line->count) // those after "--"
                APPEND(request.operands, line->words[optind++]);
            return request;
        case OPERAND:
            APPEND(request.operands, optarg);
            break;
        case JSON:
            request.wants_json = true;
            break;
        case CLASS:
            request.class_name = optarg;
            break;
        case ARCH:
            request.arch = optarg;
            break;
        case 'h':
            request.wants_help = true;
            break;
        case VERSION:
            request.wants_version = true;
            break;
        case ':':
            REFUSE_USAGE("%s needs a value", word);
        default:
            REFUSE_USAGE("unknown option %s", word);
        }
    }
}

static command_t *choose_command(const request_t *request)
{
    if (request->operands.count == 0)
        REFUSE_USAGE("name a command: build, test, dump, headers, check or graph");
    const char *name = request->operands.items[0];
    command_t *command = strcmp(name, "dump") == 0      ? command_dump
                         : strcmp(name, "headers") == 0 ? command_headers
                         : strcmp(name, "check") == 0   ? command_check
                         : strcmp(name, "graph") == 0   ? command_graph
                                                        : NULL;
    if (strcmp(name, "build") == 0 || strcmp(name, "test") == 0)
        REFUSE_USAGE("%s comes before its options", name);
    if (!command)
        REFUSE_USAGE("%s is not one of build, test, dump, headers, check and graph", name);
    if (request->operands.count == 1)
        REFUSE_USAGE("%s needs a file", name);
    if (request->operands.count > 2 && (command == command_headers || command == command_graph))
        REFUSE_USAGE("%s takes one file", name);
    if (request->wants_json && command != command_dump)
        REFUSE_USAGE("--json is only for dump");
    if (request->class_name && command == command_check)
        REFUSE_USAGE("--class is not for check");
    return request->wants_json ? command_json : command;
}

static int run_command(const request_t *request)
{
    command_t *command = choose_command(request);
    images_t images = {0};
    for (size_t i = 1; i < request->operands.count; i++)
        file_read(&images, request->operands.items[i], request->arch);
    if (request->operands.count > 2)
        attempt_set_subject(NULL);
    if (request->class_name && !narrow_to_class(&images, request->class_name))
        refuse("no class named %s, and no category of one", request->class_name);
    return command(stdout, &images);
}

static int run(void *context)
{
    const command_line_t *line = context;
    request_t request = parse(line);
    int status = STATUS_OK;
    if (request.wants_help)
        (void)fputs(line->help, stdout);
    else if (request.wants_version)
        (void)fputs(line->version, stdout);
    else
        status = run_command(&request);
    attempt_set_subject(NULL);
    if (fflush(stdout) != 0 || ferror(stdout))
        refuse("cannot write the output: %s", strerror(errno));
    return status;
}

int command_line_run(int count, char **words, const char *help, const char *version)
{
    // A terminal would otherwise get a write for each line, which takes longer than all the rest.
    static char buffer[1 << 16];
    (void)setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    return attempt(run, &(command_line_t){count, words, help, version}, stderr);
}
