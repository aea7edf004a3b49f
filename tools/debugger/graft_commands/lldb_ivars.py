"""Right ivars when lldb shows a whole object.

Its expressions ask the runtime for an ivar's offset. Its display of an object goes by the ivars in
the debug information, which lacks those that a superclass keeps to itself.
"""

from typing import Any, Iterator, List

import lldb

from .in_lldb import open_lldb_target
from .layout import layout_of
from .memory import Error
from .runtime import Classes


def is_class_type(kind: Any, session: Any) -> bool:
    return bool(kind.GetTypeClass() == lldb.eTypeClassObjCInterface)


class Ivars:
    """The children of an object: its superclass's part, and then its ivars."""

    def __init__(self, value: Any, session: Any) -> None:
        self.value = value
        self.children: List[Any] = []

    def bit_field(self, target: Any, field: Any, address: int) -> Any:
        kind, width = field.GetType(), field.GetBitfieldSizeInBits()
        skipped = field.GetOffsetInBits() % 8
        raw = target.read(address, (skipped + width + 7) // 8)
        bits = int.from_bytes(raw, "little") >> skipped & (1 << width) - 1
        if kind.GetCanonicalType().GetTypeFlags() & lldb.eTypeIsSigned and bits >> width - 1:
            bits += (1 << 64) - (1 << width)
        data = lldb.SBData.CreateDataFromUInt64Array(lldb.eByteOrderLittle, 8, [bits])
        return self.value.CreateValueFromData(field.GetName(), data, kind)

    def find_children(self, whole: Any) -> Iterator[Any]:
        kind, address = whole.GetType().GetCanonicalType(), whole.GetLoadAddress()
        classes = Classes(open_lldb_target(self.value))
        cls = classes.find_class(kind.GetUnqualifiedType().GetName().encode())
        if not cls or address in (0, lldb.LLDB_INVALID_ADDRESS):
            raise Error("there is no object in the program")
        offsets = layout_of(classes, cls).offsets
        for base in kind.get_bases_array():
            yield self.value.CreateValueFromAddress(base.GetName(), address, base.GetType())
        for field in kind.get_fields_array():
            if field.GetName() not in offsets:
                continue
            place = address + offsets[field.GetName()]
            if field.IsBitfield():
                yield self.bit_field(classes.target, field, place)
            else:
                yield self.value.CreateValueFromAddress(field.GetName(), place, field.GetType())

    # What lldb asks of a provider.

    def update(self) -> bool:
        whole = self.value.Dereference() if self.value.TypeIsPointerType() else self.value
        try:
            self.children = list(self.find_children(whole))
        except Error:
            self.children = []
        return False

    def num_children(self) -> int:
        return len(self.children)

    def get_child_at_index(self, index: int) -> Any:
        return self.children[index]

    def get_child_index(self, name: str) -> int:
        names = [child.GetName() for child in self.children]
        return names.index(name) if name in names else -1
