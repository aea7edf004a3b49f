"""Where a class's ivars lie. The debug information does not say, since only the runtime knows."""

from typing import Dict, NamedTuple

from .memory import WORD
from .runtime import Classes

WORD_ALIGNED = 2**32 - 1


class Layout(NamedTuple):
    offsets: Dict[str, int]
    size: int


def layout_of(classes: Classes, cls: int) -> Layout:
    """For a class that is not yet realized, what realization will make of it."""
    size = 0
    for each in [cls] if classes.rw(cls) else classes.superclasses(cls):
        ro = classes.ro(each)
        shortfall = 0 if classes.rw(each) else size - classes.get(ro, "class_ro_t.instance_start")
        slide = 0
        if shortfall > 0:
            alignment = largest_alignment(classes, classes.get(ro, "class_ro_t.ivars"))
            slide = -(-shortfall // alignment) * alignment
        size = classes.get(ro, "class_ro_t.instance_size") + slide
    return Layout({ivar.name.decode(errors="replace"): ivar.offset + slide
                   for ivar in classes.ivars(cls)}, size)


def largest_alignment(classes: Classes, ivars: int) -> int:
    count = ivars and classes.get(ivars, "ivar_list_t.count")
    entries = classes.array(ivars + classes.map["ivar_list_t.ivars"], "ivar_t", count,
                            "offset", "alignment")
    return max((WORD if power == WORD_ALIGNED else 1 << power % 64
                for place, power in entries if place), default=1)
