"""Source text of the plug-ins that scale.m loads, and of the libraries that `graft check` reads.

Each plug-in has a function `send_every_message`, which sends one object each of the
plug-in's messages once and adds up the answers. Method n answers n.
"""

SIZES = (1000, 10000)


def method(index: int) -> str:
    return f"- (long)operation{index} {{ return {index}; }}"


def sender(class_name: str, count: int) -> list[str]:
    lines = ["long send_every_message(void) {", f"id object = [[{class_name} alloc] init];"]
    lines.append("long total = 0;")
    lines += [f"total += [object operation{index}];" for index in range(count)]
    return lines + ["RELEASE(object);", "return total; }"]


def categories(count: int) -> list[str]:
    """Categories of one method each, on a class of the program that loads them."""
    lines = ["@interface Extended : BenchRoot @end"]
    lines += [f"@implementation Extended (Part{n}) {method(n)} @end" for n in range(count)]
    return lines + sender("Extended", count)


def methods(count: int) -> list[str]:
    lines = ["@interface Wide : BenchRoot @end", "@implementation Wide"]
    lines += [method(index) for index in range(count)]
    return lines + ["@end"] + sender("Wide", count)


def plugins() -> dict[str, str]:
    """Maps each plug-in's name to its text."""
    bodies = {"categories_0": categories(0)}
    for count in SIZES:
        bodies[f"categories_{count}"] = categories(count)
        bodies[f"methods_{count}"] = methods(count)
    return {name: "\n".join(['#include "root.h"', *body, ""]) for name, body in bodies.items()}


def hierarchy(count: int) -> dict[str, str]:
    """Maps file names to text for classes that each inherit from the one before.

    Each has a category that declares a property, whose getter only the first class defines.
    A file has every other class, and takes each one's superclass for a child of the root: the
    compiler's own time would grow with the square of the depth.
    """
    files = {}
    for first in (0, 1):
        lines = ['#include "root.h"']
        lines.append('#pragma clang diagnostic ignored "-Wobjc-property-implementation"')
        for level in range(first, count, 2):
            superclass = f"Level{level - 1}" if level else "BenchRoot"
            if level:
                lines.append(f"@interface {superclass} : BenchRoot @end")
            lines += [
                f"@interface Level{level} : {superclass} @end",
                f"@implementation Level{level} {'' if level else method(0)} @end",
                f"@interface Level{level} (More) @property (readonly) long operation0; @end",
                f"@implementation Level{level} (More) @end",
            ]
        files[f"hierarchy_{count}_{first}.m"] = "\n".join([*lines, ""])
    return files
