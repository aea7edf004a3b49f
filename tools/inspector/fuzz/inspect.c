// A file is either refused in one line, or every command shows it. No output may hold a control
// character but the line's end, and the JSON must parse.

#include "inspect.h"

#include <jansson.h>
#include <string.h>

#include "commands/commands.h"
#include "read/bytes.h"
#include "read/file.h"
#include "require.h"
#include "support/attempt.h"

typedef struct {
    char *text;
    size_t size;
    FILE *stream;
} capture_t;

typedef struct {
    bytes_t file;
    capture_t text, json, errors;
} run_t;

static void begin(capture_t *capture)
{
    capture->stream = open_memstream(&capture->text, &capture->size);
    REQUIRE(capture->stream);
}

// Tracing this loop would teach the fuzzer nothing, and take most of its time.
__attribute__((no_sanitize("coverage"))) static size_t count_lines(capture_t *capture)
{
    REQUIRE(fclose(capture->stream) == 0);
    size_t lines = 0;
    for (size_t i = 0; i < capture->size; i++) {
        REQUIRE((uint8_t)capture->text[i] >= ' ' || capture->text[i] == '\n');
        lines += capture->text[i] == '\n';
    }
    return lines;
}

static int run_commands(void *context)
{
    run_t *run = context;
    images_t images = {0};
    file_read_contents(&images, run->file.data, run->file.size, "input", NULL);
    REQUIRE(images.count > 0);
    command_dump(run->text.stream, &images);
    command_headers(run->text.stream, &images);
    command_check(run->text.stream, &images);
    command_graph(run->text.stream, &images);
    return command_json(run->json.stream, &images);
}

void inspect(const uint8_t *data, size_t size)
{
    run_t run = {.file = {.data = data, .size = size}};
    begin(&run.text);
    begin(&run.json);
    begin(&run.errors);
    int status = attempt(run_commands, &run, run.errors.stream);
    size_t text_lines = count_lines(&run.text), error_lines = count_lines(&run.errors);
    count_lines(&run.json);
    if (status == STATUS_REFUSED) {
        REQUIRE(error_lines == 1 && text_lines == 0);
    } else {
        json_t *document = json_loadb(run.json.text, run.json.size, JSON_REJECT_DUPLICATES, NULL);
        REQUIRE(document && text_lines > 0);
        json_decref(document);
    }
    free(run.text.text);
    free(run.json.text);
    free(run.errors.text);
}
