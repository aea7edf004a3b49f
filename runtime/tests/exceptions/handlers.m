// The rules of @try in a program without C++, which loads no C++ library.

#import "parts/handlers.h"
#import <link.h>

static int is_cxx_library(struct dl_phdr_info *image, size_t size, void *context)
{
    return strstr(image->dlpi_name, "libstdc++") || strstr(image->dlpi_name, "libc++");
}

int main(void)
{
    int had_cxx = dl_iterate_phdr(is_cxx_library, NULL);
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
    CHECK(!had_cxx);
#endif
    check_handlers();
    CHECK_EQUAL(dl_iterate_phdr(is_cxx_library, NULL), had_cxx);
}
