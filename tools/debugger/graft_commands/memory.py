"""The target's memory, read by the layout that the runtime describes in _graft_debuggerMap."""

import struct
from typing import Callable, Dict, List, NamedTuple, Tuple

MAP_SYMBOL = "_graft_debuggerMap"
MAP_FORMAT = 1
MAP_ENTRY = struct.Struct("<48sQ")
WORD = 8
WORD_MASK = 2**64 - 1

# The memory may be damaged, or in the middle of a change.
MAX_READ = 2**28
MAX_TEXT = 4096


class Error(Exception):
    """Something to tell the user in one line."""


class Target(NamedTuple):
    """What a debugger provides. The functions raise Error."""
    read: Callable[[int, int], bytes]
    evaluate: Callable[[str], int]
    map_address: int
    program: bytes


def printable(text: bytes) -> str:
    """Names come from users' binaries, and must not drive the terminal."""
    return "".join(chr(byte) if 32 <= byte < 127 else f"\\x{byte:02x}" for byte in text)


def disguise(address: int) -> int:
    """The form in which side tables keep an address. It is its own inverse."""
    return -address & WORD_MASK


class Memory:
    """Reads the runtime's structs and containers by the names in its map."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.map = self.read_map(target.map_address)
        if not self.map.get("numbers"):
            raise Error("the runtime has not been loaded yet")
        self.map.update(self.read_map(self.map["numbers"]))
        if self.map.get("FORMAT") != MAP_FORMAT:
            raise Error("this program runs on another version of Graft; load that one's commands")

    def read_map(self, address: int) -> Dict[str, int]:
        entries: Dict[str, int] = {}
        while True:
            name, value = MAP_ENTRY.unpack(self.read(address, MAP_ENTRY.size))
            if not name[0]:
                return entries
            entries[printable(name.rstrip(b"\0"))] = value
            address += MAP_ENTRY.size

    def read(self, address: int, size: int) -> bytes:
        if size > MAX_READ or size < 0 or address + size > WORD_MASK:
            raise Error(f"the data at {address:#x} is damaged: it claims {size} bytes")
        return self.target.read(address, size) if size else b""

    def integer(self, address: int, size: int = WORD) -> int:
        return int.from_bytes(self.read(address, size), "little")

    def words(self, address: int, count: int) -> Tuple[int, ...]:
        return struct.unpack(f"<{count}Q", self.read(address, count * WORD))

    def text(self, address: int, whole: bool = False) -> bytes:
        """Empty for NULL. A name is cut off where it can be no name any more."""
        text = b""
        while address and b"\0" not in text[-64:] and len(text) < (MAX_READ if whole else MAX_TEXT):
            try:
                text += self.read(address + len(text), 64)
            except Error:  # the text may end sooner
                text += self.read(address + len(text), 1)
        return text.partition(b"\0")[0]

    def get(self, address: int, field: str) -> int:
        size, offset = divmod(self.map[field], 2**32)
        return self.integer(address + offset, size)

    def array(self, address: int, kind: str, count: int, *fields: str) -> List[Tuple[int, ...]]:
        """Some fields of each struct in an array."""
        step = self.map[kind]
        data = self.read(address, count * step)
        places = [divmod(self.map[f"{kind}.{field}"], 2**32) for field in fields]
        return [tuple(int.from_bytes(data[start + offset:start + offset + size], "little")
                      for size, offset in places) for start in range(0, len(data), step)]

    def vector(self, address: int) -> Tuple[int, ...]:
        return self.words(self.get(address, "vector_t.items"), self.get(address, "vector_t.count"))

    def table(self, address: int) -> Dict[int, int]:
        words = self.words(self.get(address, "table_t.entries"),
                           2 * self.get(address, "table_t.capacity"))
        return {key: value for key, value in zip(words[::2], words[1::2]) if key}

    def stripes(self, name: str, kind: str) -> range:
        size = self.map[kind]
        return range(self.map[name], self.map[name] + size * self.map["STRIPE_COUNT"], size)
