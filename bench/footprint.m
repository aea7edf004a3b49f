// Takes every class of the generated program (see big_generator.py) to one stage of its life.
//
//     footprint unused|used|extended
//
// Prints the bytes of private dirty memory: all of them, and then those that lie in no file's
// mapping. The first figure includes the compiler's metadata; the second is what was allocated.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "big.h"

@protocol Added
- (long)addedMethod;
@end

static long added_method(id self, SEL _cmd) { return -1; }

static void require(int condition, const char *failure, int index)
{
    if (!condition) {
        fprintf(stderr, "class %d %s\n", index, failure);
        exit(1);
    }
}

static void use_class(int index, int extend)
{
    id object = big_shards[index / CLASSES_PER_SHARD](index % CLASSES_PER_SHARD);
    long expected = (long)index * (METHODS_PER_CLASS - 1);
    require([object callEveryMethod] == expected, "gave a wrong answer", index);
    if (extend) {
        Class cls = object_getClass(object);
        require(class_addMethod(cls, @selector(addedMethod), (IMP)added_method, "q16@0:8"),
                "refused a new method", index);
        require([object addedMethod] == -1, "did not call its new method", index);
    }
    RELEASE(object);
}

static void print_dirty_bytes(void)
{
    FILE *mappings = fopen("/proc/self/smaps", "r");
    if (!mappings) {
        perror("/proc/self/smaps");
        exit(1);
    }
    char *line = NULL;
    size_t capacity = 0;
    long inode = 0, kib = 0, dirty = 0, allocated = 0;
    while (getline(&line, &capacity, mappings) > 0) {
        // A mapping's first line names its file, and its figures follow.
        sscanf(line, "%*x-%*x %*s %*x %*s %ld", &inode);
        if (sscanf(line, "Private_Dirty: %ld", &kib) == 1) {
            dirty += kib * 1024;
            allocated += inode == 0 ? kib * 1024 : 0;
        }
    }
    free(line);
    fclose(mappings);
    printf("%ld %ld\n", dirty, allocated);
}

int main(int argc, char **argv)
{
    const char *stage = argc == 2 ? argv[1] : "";
    int extend = strcmp(stage, "extended") == 0;
    int use = extend || strcmp(stage, "used") == 0;
    if (!use && strcmp(stage, "unused") != 0) {
        fprintf(stderr, "usage: %s unused|used|extended\n", argv[0]);
        return 2;
    }
    for (int index = 0; use && index < big_class_count; index++)
        use_class(index, extend);
    print_dirty_bytes();
    return 0;
}
