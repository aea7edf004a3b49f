"""Source text of a program with thousands of classes.

The program is cut into shards of 1,000 classes and 100 categories. A smaller
program is a prefix of a larger one, so the two share object files.

Classes come in families of ten: a subclass of the root, and nine subclasses of
that. Each has 20 methods, one of which sends the other 19, so every selector is
also referenced from code, as most are in a real program.
"""

import random

CLASSES_PER_SHARD = 1000
CLASSES_PER_FAMILY = 10
CLASSES_PER_CATEGORY = 10
METHODS_PER_CLASS = 20
SHARED_SELECTORS = 2000

# How many of a class's selectors no other class has, for each kind of program.
UNIQUE_SELECTORS = {"shared": 0, "unique": 15}


def class_indices(shard: int) -> range:
    return range(shard * CLASSES_PER_SHARD, (shard + 1) * CLASSES_PER_SHARD)


def interface(index: int) -> str:
    head = index - index % CLASSES_PER_FAMILY
    superclass = "BenchRoot" if index == head else f"BigClass{head}"
    return f"@interface BigClass{index} : {superclass} {{ long field{index}; }} @end"


def selectors(index: int, kind: str) -> list[str]:
    unique = UNIQUE_SELECTORS[kind]
    shared = random.Random(index).sample(range(SHARED_SELECTORS), METHODS_PER_CLASS - 1 - unique)
    return [f"sharedOperation{n}" for n in shared] + [
        f"operation{n}OfClass{index}" for n in range(unique)
    ]


def classes(shard: int, kind: str) -> str:
    """A shard's classes, and a function that makes an instance of any of them."""
    lines = ['#include "big.h"']
    for index in class_indices(shard):
        names = selectors(index, kind)
        sends = " + ".join(f"[self {name}]" for name in names)
        lines += [interface(index), f"@implementation BigClass{index}"]
        lines += [f"- (long){name} {{ return {index}; }}" for name in names]
        lines += [f"- (long)callEveryMethod {{ return {sends}; }}", "@end"]
    lines.append(f"id big_shard{shard}(int index) {{ switch (index) {{")
    for offset, index in enumerate(class_indices(shard)):
        lines.append(f"case {offset}: return [[BigClass{index} alloc] init];")
    lines.append("} return nil; }")
    return "\n".join(lines) + "\n"


def categories(shard: int) -> str:
    """A two-method category on every tenth class of a shard."""
    lines = ['#include "big.h"']
    lines += [interface(index) for index in class_indices(shard)]
    for index in class_indices(shard)[CLASSES_PER_CATEGORY - 1::CLASSES_PER_CATEGORY]:
        lines += [
            f"@implementation BigClass{index} (Extra)",
            f"- (long)extraOperation{index} {{ return {index}; }}",
            f"- (long)callCategoryMethod {{ return [self extraOperation{index}]; }}",
            "@end",
        ]
    return "\n".join(lines) + "\n"


def shard_table(shard_count: int) -> str:
    names = [f"big_shard{shard}" for shard in range(shard_count)]
    lines = ['#include "big.h"']
    lines += [f"id {name}(int index);" for name in names]
    lines.append(f"const int big_class_count = {shard_count * CLASSES_PER_SHARD};")
    lines.append(f"id (*const big_shards[])(int) = {{ {', '.join(names + ['0'])} }};")
    return "\n".join(lines) + "\n"


def sources(class_count: int, kind: str) -> dict[str, str]:
    """Maps file names to text for a program of class_count classes."""
    shard_count = class_count // CLASSES_PER_SHARD
    files = {f"table{shard_count}.m": shard_table(shard_count)}
    for shard in range(shard_count):
        files[f"{kind}{shard}.m"] = classes(shard, kind)
    for shard in range(shard_count):
        files[f"categories{shard}.m"] = categories(shard)
    return files
