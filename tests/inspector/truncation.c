// Every truncation of each valid file that is named gets one line and status 2. The bytes end at a
// page that cannot be read, so that no read past them goes unseen.

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "check.h"
#include "read/bytes.h"
#include "read/file.h"
#include "support/attempt.h"

enum { LARGEST_FILE = 1 << 20 };

static int read_images(void *context)
{
    const bytes_t *file = context;
    images_t images = {0};
    file_read_contents(&images, file->data, file->size, "file", NULL);
    CHECK(images.items[0].classes.count > 0);
    return 0;
}

static void check_prefix(const uint8_t *contents, size_t size, uint8_t *edge, bool is_whole)
{
    char message[256] = "";
    FILE *errors = fmemopen(message, sizeof message, "w");
    bytes_t file = {.data = memcpy(edge - size, contents, size), .size = size};
    int status = attempt(read_images, &file, errors);
    CHECK_EQUAL(fclose(errors), 0);
    CHECK_EQUAL(status, is_whole ? 0 : STATUS_REFUSED);
    if (is_whole)
        return;
    CHECK(strstr(message, size < 4 ? "not an ELF or Mach-O file" : "damaged"));
    CHECK(strchr(message, '\n') == message + strlen(message) - 1);
}

int main(int argc, char **argv)
{
    static uint8_t contents[LARGEST_FILE];
    uint8_t *pages =
        mmap(NULL, LARGEST_FILE + getpagesize(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK_EQUAL(mprotect(pages, LARGEST_FILE, PROT_READ | PROT_WRITE), 0);
    CHECK(argc > 1);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        CHECK(file);
        size_t size = fread(contents, 1, sizeof contents, file);
        CHECK_EQUAL(fclose(file), 0);
        for (size_t kept = 0; kept <= size; kept++)
            check_prefix(contents, kept, pages + LARGEST_FILE, kept == size);
    }
}
