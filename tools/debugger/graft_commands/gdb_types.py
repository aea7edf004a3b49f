"""Moves the members of one of gdb's own types.

gdb's Python can read a type and not change it, and yet every command that names a member goes by
the type. So we change gdb's record of it, in gdb's memory. Nothing is written until the record has
been recognized by the sizes and names that gdb reports, and gdb must then report the new values.
"""

import struct
from typing import Any, BinaryIO, Dict, Iterator, List, Tuple

WORD = struct.Struct("Q")
WORDS_TO_SEARCH = 10
# gdb's struct field begins with the position in bits, and ends with the name.
FIELD_SIZE, FIELD_NAME = 32, 24


class Unrecognized(Exception):
    """This gdb keeps its types in another way."""


class OwnMemory:
    """Through the kernel, so that a wrong address is an error and not a crash."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file

    def read(self, address: int, size: int) -> bytes:
        try:
            self.file.seek(address)
            return self.file.read(size).ljust(size, b"\0")
        except (OSError, ValueError, OverflowError):
            return bytes(size)

    def words(self, address: int, count: int) -> List[int]:
        return [word for word, in WORD.iter_unpack(self.read(address, count * WORD.size))]

    def write(self, address: int, word: int) -> None:
        self.file.seek(address)
        self.file.write(WORD.pack(word))

    def is_field(self, address: int, field: Any) -> bool:
        name = (field.name or "").encode() + b"\0"
        return (self.words(address, 1) == [field.bitpos]
                and self.read(self.words(address + FIELD_NAME, 1)[0], len(name)) == name)

    def candidates(self, kind: Any) -> Iterator[Tuple[int, int]]:
        """A type has its size, and then a pointer to a part that points at the fields."""
        record, = self.words(id(kind) + object.__basicsize__, 1)
        words = self.words(record, WORDS_TO_SEARCH)
        for index, (size, main_part) in enumerate(zip(words, words[1:])):
            if size == kind.sizeof:
                for fields in self.words(main_part, WORDS_TO_SEARCH):
                    yield record + index * WORD.size, fields

    def find(self, kind: Any) -> Tuple[int, int]:
        """The addresses of the type's size and of its fields."""
        for size, fields in self.candidates(kind):
            if all(self.is_field(fields + index * FIELD_SIZE, field)
                   for index, field in enumerate(kind.fields())):
                return size, fields
        raise Unrecognized


def reshape(kind: Any, positions: Dict[int, int], size: int) -> None:
    """Gives the fields of these indexes their positions in bits, and the struct its size."""
    def has_shape() -> bool:
        fields = kind.fields()
        return kind.sizeof == size and all(fields[i].bitpos == positions[i] for i in positions)

    if has_shape():
        return
    with open("/proc/self/mem", "r+b", buffering=0) as file:
        memory = OwnMemory(file)
        for variant in kind, kind.const(), kind.volatile():
            size_address, fields = memory.find(variant)
            memory.write(size_address, size)
        for index, position in positions.items():
            memory.write(fields + index * FIELD_SIZE, position)
    if not has_shape():
        raise Unrecognized
