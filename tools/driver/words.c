#include "words.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>

void words_add_all(graft_words_t *list, const char *const *words)
{
    for (; words && *words; words++)
        APPEND(*list, *words);
}

bool words_contain(const char *const *words, const char *word)
{
    for (; words && *words; words++)
        if (is(*words, word))
            return true;
    return false;
}

graft_words_t words_split(const char *text, const char *separators)
{
    graft_words_t words = {0};
    char *rest = driver_format("%s", text);
    for (const char *word; (word = strsep(&rest, separators));)
        if (*word)
            APPEND(words, word);
    return words;
}

graft_words_t words_unquote(const char *text)
{
    graft_words_t words = {0};
    char *word = driver_allocate(strlen(text) + 1), *end = word, quote = 0;
    for (;; text++) {
        if (*text == '\\' && text[1]) {
            *end++ = *++text;
        } else if (!*text || (!quote && isspace((unsigned char)*text))) {
            if (end > word) {
                APPEND(words, word);
                word = ++end;
            }
            if (!*text)
                return words;
        } else if (quote ? *text == quote : *text == '"' || *text == '\'') {
            quote = quote ? 0 : *text;
        } else {
            *end++ = *text;
        }
    }
}

static size_t total_size(const char *const *words)
{
    size_t size = 1;
    for (; words && *words; words++)
        size += strlen(*words) + 2;
    return size;
}

const char *words_quote(const char *const *words)
{
    char *text = driver_allocate(2 * total_size(words)), *end = text;
    for (; words && *words; words++) {
        *end++ = '"';
        for (const char *letter = *words; *letter; *end++ = *letter++)
            if (*letter == '"' || *letter == '\\')
                *end++ = '\\';
        end = stpcpy(end, "\"\n");
    }
    return text;
}

const char *words_join(const char *const *words)
{
    char *text = driver_allocate(total_size(words)), *end = text;
    for (; words && *words; words++)
        end = stpcpy(end, *words);
    return text;
}

// Replaces the text and its size. Like clang, we take UTF-16 only with its byte-order mark.
static void convert_utf16(char **text, size_t *size, const char *name)
{
    size_t room = 2 * *size;
    char *converted = driver_allocate(room + 1), *end = converted;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (converter == (iconv_t)-1)
        driver_refuse("cannot read '%s', which is in UTF-16: %s", name, strerror(errno));
    size_t result = iconv(converter, text, size, &end, &room);
    iconv_close(converter);
    if (result == (size_t)-1)
        driver_refuse("'%s' is not valid UTF-16", name);
    *text = converted;
    *size = end - converted;
}

const char *words_read_stream(FILE *stream, const char *name)
{
    size_t size = 0, capacity = 2048;
    char *text = driver_allocate(capacity + 1);
    while ((size += fread(text + size, 1, capacity - size, stream)) == capacity && !feof(stream) &&
           !ferror(stream)) {
        capacity *= 2;
        text = memcpy(driver_allocate(capacity + 1), text, size);
    }
    int error = ferror(stream) ? errno : 0;
    (void)fclose(stream);
    if (error)
        driver_refuse("cannot read '%s': %s", name, strerror(error));
    if (after(text, "\xff\xfe") || after(text, "\xfe\xff"))
        convert_utf16(&text, &size, name);
    if (strlen(text) != size)
        driver_refuse("'%s' is not text: it holds a zero byte; save it as UTF-8", name);
    return after(text, "\xef\xbb\xbf") ?: text;
}

const char *words_read_file(const char *path)
{
    FILE *stream = fopen(path, "re");
    if (!stream)
        driver_refuse("cannot read '%s': %s", path, strerror(errno));
    return words_read_stream(stream, path);
}
