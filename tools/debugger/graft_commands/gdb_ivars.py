"""Right ivars in gdb.

Clang writes the offset 0 for every ivar. As soon as the runtime has read an image, we give gdb's
types for its classes the runtime's offsets. Then every form works: reads, writes, conditions and
watchpoints.
"""

from typing import Any, Dict, Set, Tuple

import gdb

from .gdb_types import Unrecognized, reshape
from .in_gdb import open_gdb_target
from .layout import Layout, layout_of
from .memory import WORD, Error
from .runtime import Classes

HAS_READ_IMAGES = "_graft_debuggerNoteImages"
WARNING = ("warning: Graft cannot correct the ivars in this gdb, which will read and write each at "
           "offset 0. Use 'graft object' or 'po' instead.\n")


def correct_type(kind: Any, layout: Layout) -> None:
    fields = kind.fields()
    ivars = {index: field for index, field in enumerate(fields)
             if field.name and not field.is_base_class}
    # A struct of C's may have the name of a class.
    is_class = fields and (fields[0].is_base_class or fields[0].name == "isa")
    if is_class and all(field.name in layout.offsets for field in ivars.values()):
        # A bit-field's ivar has the offset of the byte in which it begins.
        positions = {index: layout.offsets[field.name] * 8 + field.bitpos % 8
                     for index, field in ivars.items()}
        reshape(kind, positions, -(-layout.size // WORD) * WORD)


class IvarCorrector:
    def __init__(self) -> None:
        self.trap: Any = None
        self.has_failed = False
        self.process: Tuple[int, int] = (0, 0)
        self.images: Set[int] = set()
        self.predicted: Dict[int, Layout] = {}  # for the classes that were not yet realized
        # A core file and a process that gdb attaches to come with their images read.
        for event in gdb.events.stop, gdb.events.new_thread, gdb.events.before_prompt:
            event.connect(self.note_pause)
        gdb.events.new_objfile.connect(self.note_file)
        gdb.events.exited.connect(lambda _: self.images.clear())
        self.note_file()

    def note_pause(self, *event: Any) -> None:
        """Not at each instruction of a `step` that follows a message."""
        if not gdb.parameter("suppress-cli-notifications"):
            self.update()

    def note_file(self, *event: Any) -> None:
        corrector = self

        class Trap(gdb.Breakpoint):
            def stop(self) -> bool:
                corrector.update()
                return False

        if not self.trap:
            try:
                gdb.decode_line(HAS_READ_IMAGES)
            except gdb.error:
                return
            self.trap = Trap(function=HAS_READ_IMAGES, internal=True)
        self.images.clear()  # the file may have more types for the classes that we know
        self.update()

    def correct_class(self, classes: Classes, cls: int) -> None:
        layout = layout_of(classes, cls)
        if not classes.rw(cls):
            self.predicted[cls] = layout
        name = classes.name(cls)
        if layout.size > WORD and classes.find_class(name.encode()) == cls:
            for symbol in gdb.lookup_static_symbols(name, gdb.SYMBOL_STRUCT_DOMAIN):
                if symbol.type.code == gdb.TYPE_CODE_STRUCT:
                    correct_type(symbol.type, layout)

    def correct_new_classes(self, classes: Classes) -> None:
        inferior = gdb.selected_inferior()
        if self.process != (inferior.num, inferior.pid):
            self.process, self.images, self.predicted = (inferior.num, inferior.pid), set(), {}
        for cls in [cls for cls in self.predicted if classes.rw(cls)]:
            if layout_of(classes, cls) != self.predicted.pop(cls):
                self.correct_class(classes, cls)
        for image in set(classes.images()) - self.images:
            for cls in classes.section(image, "classlist"):
                self.correct_class(classes, cls)
            self.images.add(image)

    def update(self) -> None:
        if self.has_failed or not self.trap:
            return
        try:
            self.correct_new_classes(Classes(open_gdb_target()))
        except Error:
            pass  # the runtime is not running yet, and the trap will tell us when it is
        except (Unrecognized, OSError):
            self.has_failed = True
            gdb.write(WARNING, gdb.STDERR)
