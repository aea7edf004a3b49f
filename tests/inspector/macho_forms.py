"""Rewriting Mach-O files into the forms that only Apple's linker writes."""

import struct

LC_SEGMENT_64, LC_DYLD_INFO_ONLY, LC_DYLD_CHAINED_FIXUPS = 0x19, 0x80000022, 0x80000034
ARM64E, OFFSET_64, ARM64E_USERLAND, ARM64E_USERLAND24 = 1, 6, 9, 12
HEADER_SIZE = 32


def commands(data, kind):
    """The offset of each load command of that kind."""
    offset = HEADER_SIZE
    for _ in range(struct.unpack_from("<I", data, 16)[0]):
        found, size = struct.unpack_from("<II", data, offset)
        if found == kind:
            yield offset
        offset += size


def fat(slices, wide=False):
    table = struct.pack(">II", 0xcafebabf if wide else 0xcafebabe, len(slices))
    body, start = b"", 4096
    for data in slices:
        body += bytes(-len(body) % start)
        table += struct.pack(">IIQQI4x" if wide else ">IIIII", *struct.unpack_from("<II", data, 4),
                             start + len(body), len(data), 12)
        body += data
    return table.ljust(start, b"\0") + body


class Chains:
    """The chained fixups that lld wrote: plain imports, and pointers that hold addresses."""

    def __init__(self, data):
        self.data = bytearray(data)
        self.command = next(commands(data, LC_DYLD_CHAINED_FIXUPS))
        self.header = struct.unpack_from("<I", data, self.command + 8)[0]
        self.segments = [struct.unpack_from("<QQQ", data, at + 24)
                         for at in commands(data, LC_SEGMENT_64)]
        self.base = [address for address, _, offset in self.segments if offset == 0][-1]

    def field(self, index):
        return struct.unpack_from("<I", self.data, self.header + 4 * index)[0]

    def imports(self):
        """The library's number and the symbol of each."""
        for index in range(self.field(4)):
            entry, = struct.unpack_from("<I", self.data, self.header + self.field(2) + 4 * index)
            name = self.header + self.field(3) + (entry >> 9)
            yield entry & 0xff, bytes(self.data[name:self.data.index(0, name) + 1])

    def starts(self):
        """The segment's number, the offset of its table, and the chain's offset in the segment."""
        starts = self.header + self.field(1)
        for segment in range(len(self.segments)):
            offset, = struct.unpack_from("<I", self.data, starts + 4 + 4 * segment)
            if offset:
                table = starts + offset
                page_size, count = struct.unpack_from("<H14xH", self.data, table + 4)
                for page, start in enumerate(struct.unpack_from(f"<{count}H", self.data,
                                                                table + 22)):
                    if start != 0xffff:
                        yield segment, table, page * page_size + start

    def encode(self, word, form, signed):
        step, binds = (word >> 51 & 0xfff) * 4, word >> 63
        target = word & 0xffffff if binds else word & (1 << 36) - 1
        if not binds and (form != ARM64E or signed):
            target -= self.base
        if form == OFFSET_64:
            return binds << 63 | step // 4 << 51 | target
        key_and_salt = 0x5abcd << 32 if signed else 0
        return signed << 63 | binds << 62 | step // 8 << 51 | key_and_salt | target

    def in_format(self, form):
        """With every pointer in another format. For arm64e, two in three are signed."""
        for segment, table, start in list(self.starts()):
            struct.pack_into("<H", self.data, table + 6, form)
            at, step = self.segments[segment][2] + start, None
            while step != 0:
                word, = struct.unpack_from("<Q", self.data, at)
                signed = form != OFFSET_64 and at % 3 != 0
                struct.pack_into("<Q", self.data, at, self.encode(word, form, signed))
                step = (word >> 51 & 0xfff) * 4
                at += step
        return self.data

    def with_wide_imports(self, form):
        """With the imports in format 2 or 3, which have room for an addend."""
        table = b""
        for index in range(self.field(4)):
            entry, = struct.unpack_from("<I", self.data, self.header + self.field(2) + 4 * index)
            library = struct.unpack("b", bytes([entry & 0xff]))[0] & 0xffff
            table += (struct.pack("<Ii", entry, 0) if form == 2
                      else struct.pack("<QQ", library | entry >> 9 << 32, 0))
        struct.pack_into("<I", self.data, self.header + 8, len(self.data) - self.header)
        struct.pack_into("<I", self.data, self.header + 20, form)
        self.data += table
        struct.pack_into("<I", self.data, self.command + 12, len(self.data) - self.header)
        return self.data

    def threaded(self):
        """As the first arm64e files were: bind opcodes list the imports and start the chains."""
        self.in_format(ARM64E)
        opcodes = b"\xd0" + uleb(self.field(4))
        for library, symbol in self.imports():
            opcodes += b"\x3e" if library > 0xf0 else b"\x20" + uleb(library)
            opcodes += b"\x40" + symbol + b"\x51\x90"
        for segment, _, start in self.starts():
            opcodes += bytes([0x70 | segment]) + uleb(start) + b"\xd1"
        count, size = struct.unpack_from("<II", self.data, 16)
        struct.pack_into("<II", self.data, 16, count + 1, size + 48)
        struct.pack_into("<II8xII24x", self.data, HEADER_SIZE + size, LC_DYLD_INFO_ONLY, 48,
                         len(self.data), len(opcodes))
        struct.pack_into("<I", self.data, self.command + 12, 0)
        return self.data + opcodes


def uleb(number):
    return bytes([number]) if number < 0x80 else bytes([number & 0x7f | 0x80]) + uleb(number >> 7)
