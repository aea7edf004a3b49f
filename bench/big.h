// What the generated classes offer to big_main.m and footprint.m. The constants restate
// big_generator.py's, and a program fails its own checks if the two differ.
#ifndef BENCH_BIG_H
#define BENCH_BIG_H

#include "root.h"

enum { CLASSES_PER_SHARD = 1000, CLASSES_PER_CATEGORY = 10, METHODS_PER_CLASS = 20 };

@protocol BigObject
- (long)callEveryMethod;
- (long)callCategoryMethod;
@end

extern const int big_class_count;
extern id (*const big_shards[])(int index);

#endif
