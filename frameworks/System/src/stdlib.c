// The calls of <stdlib.h> that take a block, and BSD's qsort_r.
#include <Block.h>
#include <stdlib.h>

typedef int (^comparison_t)(const void *, const void *);

typedef struct {
    const void *key;
    comparison_t compare;
} search_t;

static int compare_items(const void *left, const void *right, void *block)
{
    return ((comparison_t)block)(left, right);
}

void qsort_b(void *items, size_t count, size_t size, comparison_t compare)
{
    if (count > 1)
        qsort_r(items, count, size, compare_items, compare);
}

static int compare_with_key(const void *context, const void *item)
{
    const search_t *search = context;
    return search->compare(search->key, item);
}

void *bsearch_b(const void *key, const void *items, size_t count, size_t size, comparison_t compare)
{
    return bsearch(&(search_t){key, compare}, items, count, size, compare_with_key);
}

void graft_qsort_r(void *items, size_t count, size_t size, void *context,
                   int (*compare)(void *context, const void *, const void *))
{
    qsort_b(items, count, size, ^(const void *left, const void *right) {
        return compare(context, left, right);
    });
}

static void call_at_exit(int status, void *block)
{
    ((void (^)(void))block)();
    Block_release(block);
}

int atexit_b(void (^block)(void))
{
    void *copy = Block_copy(block);
    return copy ? on_exit(call_at_exit, copy) : -1;
}
