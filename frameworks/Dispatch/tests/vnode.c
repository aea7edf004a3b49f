// A vnode source reports what happens to an open file or folder.
// LEVELS: -O1

#include <dispatch/dispatch.h>
#include <sys/stat.h>

#include "check.h"

static dispatch_semaphore_t arrived;
static uintptr_t seen;

static dispatch_source_t watch(int file, uintptr_t mask)
{
    dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, file, mask, NULL);
    CHECK(dispatch_source_get_handle(source) == (uintptr_t)file &&
          dispatch_source_get_mask(source) == mask);
    dispatch_source_set_event_handler(source, ^{
        seen = dispatch_source_get_data(source);
        dispatch_semaphore_signal(arrived);
    });
    dispatch_activate(source);
    return source;
}

#define CHECK_EVENT(succeeds, flags) \
    (CHECK(succeeds), dispatch_semaphore_wait(arrived, DISPATCH_TIME_FOREVER), \
     CHECK_EQUAL(seen, flags))

int main(void)
{
    arrived = dispatch_semaphore_create(0);
    char folder[] = "folder.XXXXXX";
    CHECK(mkdtemp(folder) && chdir(folder) == 0);
    int file = open("one", O_CREAT | O_RDWR, 0600);

    dispatch_source_t source = watch(file, 0x7f), second = watch(file, DISPATCH_VNODE_REVOKE);
    dispatch_release(second); // The first keeps the watch that they shared.
    CHECK_EVENT(write(file, "ab", 2) == 2, DISPATCH_VNODE_WRITE | DISPATCH_VNODE_EXTEND);
    CHECK_EVENT(pwrite(file, "c", 1, 0) == 1, DISPATCH_VNODE_WRITE);
    CHECK_EVENT(fchmod(file, 0644) == 0, DISPATCH_VNODE_ATTRIB);
    CHECK_EVENT(rename("one", "two") == 0, DISPATCH_VNODE_RENAME);
    CHECK_EVENT(link("two", "three") == 0, DISPATCH_VNODE_LINK);
    CHECK_EVENT(unlink("two") == 0, DISPATCH_VNODE_DELETE | DISPATCH_VNODE_LINK);
    dispatch_source_cancel(source);

    second = watch(open(".", O_RDONLY), DISPATCH_VNODE_WRITE);
    CHECK(fchmod(file, 0600) == 0);
    CHECK_EVENT(unlink("three") == 0, DISPATCH_VNODE_WRITE);
    dispatch_release(second);
    dispatch_release(source);
    CHECK(chdir("..") == 0 && rmdir(folder) == 0);

    CHECK(!dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, 999, DISPATCH_VNODE_WRITE, NULL));
    CHECK(!dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, file, 0, NULL));
}
