"""Commands that show Graft's runtime in gdb and in lldb.

    (gdb) source graft_debugger.py
    (lldb) command script import graft_debugger.py

They only read memory, so they work on a core file and in a deadlocked process. The runtime
describes its own layout in the table _graft_debuggerMap. The reports are the same as those of
<graft/inspect.h>, and a test holds them to it.

In gdb, this module also makes `step` on a send stop in the method.
"""

import os
import re
import struct
import sys
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Set, Tuple

USAGE = """Show the Objective-C runtime, by reading memory alone.

graft class NAME|EXPRESSION      a class, without realizing it
graft metaclass NAME|EXPRESSION  its metaclass
graft object EXPRESSION          an object's isa, count, ivars, weak referrers and associations
graft process                    how many classes are unrealized, realized and extended"""

MAP_SYMBOL = "_graft_debuggerMap"
MAP_FORMAT = 1
MAP_ENTRY = struct.Struct("<48sQ")
WORD = 8
WORD_MASK = 2**64 - 1

# The memory may be damaged, or in the middle of a change.
MAX_READ = 2**28
MAX_TEXT = 4096
MAX_VALUE_BYTES = 32

POLICIES = {0: "ASSIGN", 1: "RETAIN_NONATOMIC", 3: "COPY_NONATOMIC",
            0x301: "RETAIN", 0x303: "COPY"}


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


# MARK: The runtime's memory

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

    def text(self, address: int) -> bytes:
        """Empty for NULL."""
        text = b""
        while address and b"\0" not in text and len(text) < MAX_TEXT:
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


class Method(NamedTuple):
    name: bytes
    exists: bool
    imp: int


class MethodList(NamedTuple):
    origin: str
    methods: List[Method]


class Ivar(NamedTuple):
    name: bytes
    type: bytes
    offset: int
    size: int


class Classes(Memory):
    """Images and classes. A class is its address."""

    def images(self) -> Tuple[int, ...]:
        return self.vector(self.map["images"])

    def image_containing(self, address: int) -> int:
        for image in self.images():
            if self.get(image, "image_t.header") <= address < self.get(image, "image_t.end"):
                return image
        return 0

    def in_image(self, image: int) -> str:
        if not image:
            return ""
        path = self.text(self.get(image, "image_t.path")) or self.target.program
        return ", in " + printable(os.path.basename(path))

    def section(self, image: int, name: str) -> List[int]:
        record = self.get(image, "image_t.record")
        start, stop = self.words(record + self.map["image_record_t." + name], 2)
        return [item for item in self.words(start, (stop - start) // WORD) if item]

    def unlisted(self) -> Dict[int, int]:
        return self.table(self.map["unlisted_classes"])

    def all_classes(self) -> Set[int]:
        listed = {cls for image in self.images() for cls in self.section(image, "classlist")}
        return listed | {cls for cls in self.unlisted() if not self.is_meta(cls)}

    def is_known(self, cls: int) -> bool:
        """Whether the address is that of a class or a metaclass."""
        classes = self.all_classes()
        return cls in classes or any(self.isa(other) == cls for other in classes)

    def find_class(self, name: bytes) -> int:
        live = self.get(self.map["class_names"], "name_table_t.live")
        count = self.get(live, "name_entries_t.mask") + 1 if live else 0
        entries = live + self.map["name_entries_t.entries"]
        for cls, its_name in self.array(entries, "name_entry_t", count, "value", "name"):
            if cls and self.text(its_name) == name:
                return cls & -WORD  # the low bits are flags
        return 0

    def isa(self, cls: int) -> int:
        return self.get(cls, "class_t.isa")

    def data(self, cls: int) -> int:
        return self.get(cls, "class_t.data") & self.map["CLASS_DATA_MASK"]

    def rw(self, cls: int) -> int:
        data = self.data(cls)
        return data if self.get(data, "class_rw_t.flags") & self.map["RW_REALIZED"] else 0

    def ro(self, cls: int) -> int:
        rw = self.rw(cls)
        return self.get(rw, "class_rw_t.ro") if rw else self.data(cls)

    def ext(self, cls: int) -> int:
        rw = self.rw(cls)
        return rw and self.get(rw, "class_rw_t.ext")

    def is_meta(self, cls: int) -> bool:
        return bool(self.get(self.ro(cls), "class_ro_t.flags") & self.map["RO_META"])

    def name(self, cls: int) -> str:
        """With "metaclass" in front, if it is one."""
        if not cls:
            return "nil"
        name = self.get(self.ro(cls), "class_ro_t.name")
        return ("metaclass " if self.is_meta(cls) else "") + (
            printable(self.text(name)) if name else "(unnamed)")

    def state(self, cls: int) -> str:
        if not self.rw(cls):
            return "unrealized"
        meta_rw = self.rw(cls if self.is_meta(cls) else self.isa(cls))
        states = {self.map["INITIALIZING"]: "initializing", self.map["INITIALIZED"]: "initialized"}
        return states.get(self.get(meta_rw, "class_rw_t.state"), "realized")

    def image_of(self, cls: int) -> int:
        if cls in self.unlisted():
            return 0
        ro = self.ro(cls)
        places = ro, self.get(ro, "class_ro_t.ivars"), cls
        return next(filter(None, map(self.image_containing, places)), 0)

    def superclasses(self, cls: int) -> List[int]:
        """The root first, and the class itself last."""
        chain: Dict[int, None] = {}
        while cls:
            if cls in chain:
                raise Error(f"class {self.name(cls)} inherits from itself")
            chain[cls] = None
            cls = self.get(cls, "class_t.superclass")
        return list(reversed(chain))

    def ivars(self, cls: int) -> Iterator[Ivar]:
        ro = self.ro(cls)
        ivars = self.get(ro, "class_ro_t.ivars")
        count = ivars and self.get(ivars, "ivar_list_t.count")
        for place, name, encoding, size in self.array(ivars + self.map["ivar_list_t.ivars"],
                                                      "ivar_t", count,
                                                      "offset", "name", "type", "size"):
            if place:
                offset = self.integer(place, 4)
                room = max(0, self.get(ro, "class_ro_t.instance_size") - offset)
                yield Ivar(self.text(name), self.text(encoding), offset, min(size, room))

    def methods_at(self, address: int, count: int) -> List[Method]:
        methods = self.array(address, "method_t", count, "name", "types", "imp")
        # Free and forgotten buckets hold methods whose names are small numbers.
        return [Method(self.text(name), bool(types), imp) for name, types, imp in methods
                if name > self.map["CACHE_EMPTY_NAME"] + 1]

    def methods(self, method_list: int) -> List[Method]:
        return sorted(self.methods_at(method_list + self.map["method_list_t.methods"],
                                      self.get(method_list, "method_list_t.count")))

    def extra_lists(self, cls: int) -> List[int]:
        """The method lists that are, or will be, in front of the class's own. Oldest first."""
        if self.rw(cls):
            ext = self.ext(cls)
            return list(self.vector(ext + self.map["class_rw_ext_t.method_lists"])) if ext else []
        side = "category_t.class_methods" if self.is_meta(cls) else "category_t.instance_methods"
        return [self.get(category, side)
                for owner, categories in self.table(self.map["waiting_categories"]).items()
                if cls in (owner, self.isa(owner)) for category in self.vector(categories)]

    def origin(self, cls: int, extra_list: int) -> str:
        image = self.image_containing(extra_list)
        side = "category_t.class_methods" if self.is_meta(cls) else "category_t.instance_methods"
        for section in ("catlist", "catlist2") if image else ():
            for category in self.section(image, section):
                if self.get(category, side) == extra_list:
                    name = printable(self.text(self.get(category, "category_t.name")))
                    waiting = "" if self.rw(cls) else "waiting "
                    return f"{waiting}category {name}{self.in_image(image)}"
        return "added at run time"

    def method_lists(self, cls: int) -> List[MethodList]:
        lists = [MethodList(self.origin(cls, extra), self.methods(extra))
                 for extra in reversed(self.extra_lists(cls)) if extra]
        own = self.get(self.ro(cls), "class_ro_t.base_methods")
        if own:
            origin = "the class's own" + self.in_image(self.image_of(cls))
            lists.append(MethodList(origin, self.methods(own)))
        return lists

    def cache_capacity(self, cls: int) -> int:
        mask = self.get(cls, "class_t.mask")
        return mask and mask + 1

    def cached(self, cls: int) -> List[Method]:
        capacity = self.cache_capacity(cls)
        count = capacity and capacity + self.map["CACHE_SPARE_BUCKETS"]
        buckets = set(self.words(self.get(cls, "class_t.buckets"), count))
        return sorted(method for bucket in buckets for method in self.methods_at(bucket, 1))

    def cache_bytes(self, cls: int) -> int:
        """Each table ends in a link to the one that it outgrew, which was half its size."""
        total, capacity = 0, self.cache_capacity(cls)
        buckets = self.get(cls, "class_t.buckets")
        while buckets and capacity:
            size = (capacity + self.map["CACHE_SPARE_BUCKETS"]) * WORD
            total += size + self.map["cache_trailer_t"]
            buckets, capacity = self.get(buckets + size, "cache_trailer_t.outgrown"), capacity // 2
        return total

    def struct_bytes(self, cls: int) -> int:
        return (self.map["class_t"] + self.map["class_ro_t"]
                + (self.rw(cls) and self.map["class_rw_t"])
                + (self.ext(cls) and self.map["class_rw_ext_t"]))

    def sides(self, cls: int) -> List[int]:
        """The class and its metaclass, unless it is a duplicate and borrows that."""
        meta = self.isa(cls)
        rw = self.rw(meta)
        return [cls] if rw and self.get(rw, "class_rw_t.instance_class") != cls else [cls, meta]


class Runtime(Classes):
    """Objects too. Side tables are searched whole, so that their hashes stay their own affair."""

    def is_tagged(self, pointer: int) -> bool:
        return bool(pointer & self.map["_OBJC_TAG_MASK"])

    def is_extended(self, pointer: int) -> bool:
        slot = pointer & self.map["_OBJC_TAG_SLOT_MASK"]
        return slot == self.integer(self.map["tagged_extended_slot"])

    def class_of(self, pointer: int) -> int:
        if not self.is_tagged(pointer):
            return self.integer(pointer) & self.map["ISA_CLASS_MASK"]
        if self.is_extended(pointer):
            slot = pointer >> self.map["_OBJC_TAG_EXT_INDEX_SHIFT"] & 0xff
            return self.integer(self.map["objc_debug_taggedpointer_ext_classes"] + slot * WORD)
        slot = pointer & self.map["_OBJC_TAG_SLOT_MASK"]
        return self.integer(self.map["objc_debug_taggedpointer_classes"] + slot * WORD)

    def tag_and_payload(self, pointer: int) -> Tuple[int, int]:
        """As <objc/objc-tagged.h> has it."""
        bits = pointer
        plain = self.map.get("_OBJC_TAG_NO_OBFUSCATION_MASK")  # only on aarch64
        if not plain or bits & plain != plain:
            if plain:
                tags = self.read(self.map["objc_debug_tag60_permutations"], 8)
                bits = bits & ~7 | tags.index(bits & 7)
            bits ^= self.integer(self.map["objc_debug_taggedpointer_obfuscator"])
        tag, form = bits >> self.map["_OBJC_TAG_INDEX_SHIFT"] & 7, "_OBJC_TAG"
        if self.is_extended(pointer):
            tag, form = 8 + (bits >> self.map["_OBJC_TAG_EXT_INDEX_SHIFT"] & 0xff), "_OBJC_TAG_EXT"
        shifted = bits << self.map[form + "_PAYLOAD_LSHIFT"] & WORD_MASK
        return tag, shifted >> self.map[form + "_PAYLOAD_RSHIFT"]

    def retain_count(self, pointer: int) -> int:
        isa = self.integer(pointer)
        if isa == self.map["_NSConcreteMallocBlock"]:
            state = self.get(pointer, "block_t.state")
            return (state & self.map["BLOCK_COUNT_MASK"]) + (state >> 32)
        side_count = sum(self.table(stripe).get(disguise(pointer), 0)
                         for stripe in self.stripes("side_counts", "table_t"))
        if isa & self.map["ISA_PACKED"]:
            return (isa >> self.map["ISA_COUNT_SHIFT"]) + side_count
        return 0 if side_count == self.map["SIDE_COUNT_DEALLOCATING"] else side_count + 1

    def weak_referrers(self, pointer: int) -> List[int]:
        for stripe in self.stripes("referrer_stripes", "referrer_stripe_t"):
            objects = self.table(stripe + self.map["referrer_stripe_t.objects"])
            found = objects.get(disguise(pointer))
            if found:
                is_disguised = found >> 63
                return sorted(map(disguise, [found] if is_disguised else self.table(found)))
        return []

    def association_slots(self, table: int) -> List[Tuple[int, ...]]:
        count = table and self.get(table, "association_table_t.mask") + 1
        slots = self.array(table + self.map["association_table_t.slots"], "association_slot_t",
                           count, "key", "value", "policy")
        return [(disguise(key), value, policy) for key, value, policy in slots if value]

    def associations(self, pointer: int) -> List[Tuple[int, int, int]]:
        """Each key, value and policy."""
        for stripe in self.stripes("association_stripes", "association_stripe_t"):
            owners = self.get(stripe, "association_stripe_t.owners")
            for owner, _, keys in self.association_slots(owners):
                if owner == pointer:
                    owns = self.map["POLICY_OWNS"]
                    return sorted((key, value if policy & owns else disguise(value), policy)
                                  for key, value, policy in self.association_slots(keys))
        return []


# MARK: Reports

def row(label: str, value: object) -> str:
    return f"  {label:16}{value}"


def method_line(sign: str, method: Method) -> str:
    imp = hex(method.imp) if method.exists else "(no such method)"
    return f"{sign}{printable(method.name)} {imp}"


def ivar_line(ivar: Ivar) -> str:
    return f"    +{ivar.offset:<4} {printable(ivar.name)} {printable(ivar.type)}"


def report_structs(runtime: Runtime, cls: int) -> Iterator[str]:
    ro, rw, ext = runtime.ro(cls), runtime.rw(cls), runtime.ext(cls)
    flags, start, size = (runtime.get(ro, "class_ro_t." + field)
                          for field in ("flags", "instance_start", "instance_size"))
    yield row("class_ro_t",
              f"{ro:#x}: flags {flags:#x}, instanceStart {start}, instanceSize {size}")
    if rw:
        first, sibling = (runtime.name(runtime.get(rw, "class_rw_t." + field))
                          for field in ("first_subclass", "next_sibling"))
        yield row("class_rw_t", f"{rw:#x}: firstSubclass {first}, nextSiblingClass {sibling}")
    else:
        yield row("class_rw_t", "none")
    yield row("class_rw_ext_t", hex(ext) if ext else "none")


def report_class(runtime: Runtime, cls: int) -> Iterator[str]:
    kind, sign = ("", "+") if runtime.is_meta(cls) else ("class ", "-")
    yield f"{kind}{runtime.name(cls)} at {cls:#x}{runtime.in_image(runtime.image_of(cls))}"
    yield row("state", runtime.state(cls))
    yield row("isa", runtime.name(runtime.isa(cls)))
    yield row("superclass", runtime.name(runtime.get(cls, "class_t.superclass")))
    yield from report_structs(runtime, cls)

    ivars = list(runtime.ivars(cls))
    yield row("ivars", len(ivars))
    yield from map(ivar_line, ivars)

    lists = runtime.method_lists(cls)
    yield row("method lists", len(lists))
    above: Set[bytes] = set()
    for origin, methods in lists:
        yield "    " + origin
        for method in methods:
            hidden = " (hidden by one above)" if method.name in above else ""
            yield f"      {method_line(sign, method)}{hidden}"
        above.update(method.name for method in methods)

    cached = runtime.cached(cls)
    yield row("cache", f"{len(cached)} of {runtime.cache_capacity(cls)} buckets")
    yield from ("    " + method_line(sign, method) for method in cached)


def ivar_value(runtime: Runtime, pointer: int, ivar: Ivar) -> str:
    data = runtime.read(pointer + ivar.offset, min(ivar.size, MAX_VALUE_BYTES))
    kind = ivar.type.lstrip(b"rA")[:1] if 0 < ivar.size <= WORD else b""
    if kind and kind in b"csilqBCSILQ":
        return f" {int.from_bytes(data, 'little', signed=kind.islower())}"
    if kind and kind in b"@#:*^":
        return f" {int.from_bytes(data, 'little'):#x}"
    if kind and kind in b"fd":
        return " %g" % struct.unpack_from("<" + kind.decode(), data.ljust(WORD, b"\0"))[0]
    return "".join(f" {byte:02x}" for byte in data) + (" ..." if ivar.size > len(data) else "")


def report_isa(runtime: Runtime, pointer: int) -> Iterator[str]:
    isa = runtime.integer(pointer)
    flags = {"ISA_PACKED": "packed", "ISA_HAS_SIDE_COUNT": "has a side count",
             "ISA_WEAKLY_REFERENCED": "weakly referenced",
             "ISA_HAS_ASSOCIATIONS": "has associations"}
    words = [text for flag, text in flags.items() if isa & runtime.map[flag]]
    yield row("isa", f"{isa:#x}: {', '.join(words) or 'raw'}")
    if not runtime.is_meta(runtime.class_of(pointer)):
        yield row("retain count", runtime.retain_count(pointer) or "0 (deallocating)")


def report_object(runtime: Runtime, pointer: int) -> Iterator[str]:
    cls = runtime.class_of(pointer)
    is_tagged = runtime.is_tagged(pointer)
    if not is_tagged and not runtime.is_known(cls):
        raise Error(f"{pointer:#x} is not an object, or has been freed: its isa names no class")
    yield f"object {pointer:#x}"
    yield row("class", runtime.name(cls))
    if is_tagged:
        yield row("tagged pointer", "tag %d, payload 0x%x" % runtime.tag_and_payload(pointer))
    else:
        yield from report_isa(runtime, pointer)

    owners = [] if is_tagged else runtime.superclasses(cls)
    ivars = [ivar for owner in owners for ivar in runtime.ivars(owner)]
    yield row("ivars", len(ivars))
    yield from (f"{ivar_line(ivar)} ={ivar_value(runtime, pointer, ivar)}" for ivar in ivars)

    referrers = runtime.weak_referrers(pointer)
    yield row("weak referrers", len(referrers))
    yield from (f"    {variable:#x}" for variable in referrers)

    associations = runtime.associations(pointer)
    yield row("associations", len(associations))
    for key, value, policy in associations:
        yield f"    key {key:#x} = {value:#x}, {POLICIES.get(policy, f'policy {policy:#x}')}"


def report_process(runtime: Runtime) -> Iterator[str]:
    kinds: Dict[str, List[int]] = {"unrealized": [], "realized": [], "extended": []}
    cache_bytes = 0
    for cls in runtime.all_classes():
        sides = runtime.sides(cls)
        kind = "realized" if runtime.rw(cls) else "unrealized"
        kinds["extended" if any(map(runtime.ext, sides)) else kind].append(
            sum(map(runtime.struct_bytes, sides)))
        cache_bytes += sum(map(runtime.cache_bytes, sides))
    line = "{:10} {:>8} {:>10}".format
    yield line("", "classes", "bytes")
    yield from (line(kind, len(sizes), sum(sizes)) for kind, sizes in kinds.items())
    yield line("caches", "", cache_bytes)


def resolve_class(runtime: Runtime, argument: str) -> int:
    cls = runtime.find_class(os.fsencode(argument))
    if cls:
        return cls
    try:
        cls = runtime.target.evaluate(argument)
    except Error as error:
        raise Error(f"no class is named {argument}, and as an expression: {error}") from None
    if cls and not runtime.is_known(cls):
        raise Error(f"{cls:#x} is not a class; for an instance, use 'graft object'")
    return cls


def run_command(line: str, open_target: Callable[[], Target]) -> Iterator[str]:
    """The lines come one by one, so that those before a fault in the memory are still shown."""
    command, _, argument = line.strip().partition(" ")
    argument = argument.strip()
    if command not in (("class", "metaclass", "object") if argument else ("process",)):
        raise Error("expected 'class', 'metaclass' or 'object' with an argument, or 'process'")
    runtime = Runtime(open_target())
    if command == "process":
        return report_process(runtime)
    if command == "object":
        pointer = runtime.target.evaluate(argument)
        return report_object(runtime, pointer) if pointer else iter(["nil"])
    cls = resolve_class(runtime, argument)
    if not cls:
        return iter(["nil"])
    return report_class(runtime, runtime.isa(cls) if command == "metaclass" else cls)


NO_PROCESS = "there is no process or core file"
NO_RUNTIME = f"Graft is not loaded, or was linked statically and stripped: {MAP_SYMBOL} is missing"


# MARK: lldb

def open_lldb_target(context: Any) -> Target:
    import lldb
    target, process = context.GetTarget(), context.GetProcess()

    def read(address: int, size: int) -> bytes:
        status = lldb.SBError()
        data = process.ReadMemory(address, size, status)
        if len(data or b"") != size:
            # A core file leaves out what can be read from the program's own files.
            data = target.ReadMemory(target.ResolveLoadAddress(address), size, status)
        if len(data or b"") != size:
            raise Error(f"cannot read memory at {address:#x}")
        return data

    def evaluate(expression: str) -> int:
        frame = context.GetFrame()
        value = frame.GetValueForVariablePath(expression, lldb.eNoDynamicValues)
        if value.GetError().Fail():
            value = target.FindFirstGlobalVariable(expression)
        if value.GetError().Fail():
            options = lldb.SBExpressionOptions()
            options.SetAllowJIT(False)
            options.SetLanguage(lldb.eLanguageTypeC_plus_plus)
            value = frame.EvaluateExpression(expression, options)
        status = lldb.SBError()
        number = value.GetValueAsUnsigned(status)
        if status.Fail():
            raise Error(f"cannot evaluate '{expression}' as an address without running code")
        return number

    if not process.IsValid():
        raise Error(NO_PROCESS)
    symbols = target.FindSymbols(MAP_SYMBOL)
    if not symbols:
        raise Error(NO_RUNTIME)
    address = symbols[0].GetSymbol().GetStartAddress().GetLoadAddress(target)
    program = os.path.realpath(target.GetExecutable().fullpath)
    return Target(read, evaluate, address, os.fsencode(program))


def lldb_command(debugger: Any, line: str, context: Any, result: Any, session: Any) -> None:
    try:
        for text in run_command(line, lambda: open_lldb_target(context)):
            result.AppendMessage(text)
    except Error as error:
        result.SetError(str(error))


def __lldb_init_module(debugger: Any, session: Any) -> None:
    lldb_command.__doc__ = USAGE
    debugger.HandleCommand(f"command script add --overwrite -f {__name__}.lldb_command graft")


# MARK: gdb

def open_gdb_target() -> Target:
    inferior = gdb.selected_inferior()

    def read(address: int, size: int) -> bytes:
        try:
            return bytes(inferior.read_memory(address, size))
        except gdb.error:
            raise Error(f"cannot read memory at {address:#x}") from None

    def evaluate(expression: str) -> int:
        try:
            with gdb.with_parameter("may-call-functions", False):
                return int(gdb.parse_and_eval(expression)) & WORD_MASK
        except gdb.error as error:
            raise Error(str(error)) from None

    if not inferior.threads():
        raise Error(NO_PROCESS)
    try:
        with gdb.with_parameter("language", "c"):
            address = evaluate("&" + MAP_SYMBOL)
    except Error:
        raise Error(NO_RUNTIME) from None
    return Target(read, evaluate, address, os.fsencode(inferior.progspace.filename or ""))


def add_gdb_command() -> None:
    class Command(gdb.Command):
        __doc__ = USAGE

        def invoke(self, argument: str, from_tty: bool) -> None:
            self.dont_repeat()
            try:
                for text in run_command(argument, open_gdb_target):
                    gdb.write(text + "\n")
            except Error as error:
                raise gdb.GdbError(str(error)) from None

    Command("graft", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)


# MARK: gdb's `step`

MESSENGERS = ("objc_msgSend", "objc_msgSend_stret", "objc_msgSend_fpret", "objc_msgSend_fp2ret",
              "objc_msgSendSuper", "objc_msgSendSuper_stret", "objc_msgSendSuper2",
              "objc_msgSendSuper2_stret", "_graft_msgSend", "method_invoke", "method_invoke_stret")
ON_THE_WAY = re.compile(r"(objc|_graft)_msgSend|_objc_msgForward|method_invoke|dispatch_detour")
ENTRY_POINTS = "^(_?objc_|_graft_|_Block_|method_invoke)"
BRANCH = re.compile(r"(j\w+|call|ret|b|b\.\w+|bl|blr|br|[ct]bn?z)\b")

# A block's trampoline has no name, nor has part of a stripped runtime. Nor has a stripped method.
MAX_NAMELESS_STEPS = 100
MAX_RETURNS_IN_A_STEP = 16


class Stepper:
    """Makes `step` on a send stop in the method.

    Alone, gdb steps over a messenger. So for the length of a step, each has a silent breakpoint.
    From there we follow the message one instruction at a time, which finds the right method
    whatever resolvers and +initialize do on the way.
    """

    def __init__(self) -> None:
        self.traps: List[Any] = []
        self.senders: List[Any] = []
        self.in_messenger = False
        self.interrupted = False
        gdb.events.stop.connect(self.note_stop)

    def note_stop(self, event: Any) -> None:
        self.disarm()  # a step that ends in an error runs no hook
        if hasattr(event, "stop_signal") or any(
                point.visible for point in getattr(event, "breakpoints", ()) if point.is_valid()):
            self.interrupted = True

    @staticmethod
    def sender() -> Any:
        frame = gdb.newest_frame().older()
        while frame and frame.type() == gdb.TAILCALL_FRAME:
            frame = frame.older()
        return frame

    def is_our_send(self) -> bool:
        self.in_messenger = self.sender() in self.senders
        return self.in_messenger

    def set_traps(self) -> None:
        """gdb keeps them up to date as libraries come and go."""
        stepper = self

        class Trap(gdb.Breakpoint):
            def stop(self) -> bool:
                return stepper.is_our_send()

        for name in MESSENGERS:
            try:
                gdb.decode_line(name)
            except gdb.error:
                continue
            self.traps.append(Trap(function=name, internal=True))
            self.traps[-1].silent = True

    def arm(self) -> None:
        self.in_messenger = self.interrupted = False
        self.senders = []
        frame = gdb.newest_frame() if gdb.selected_thread() else None
        while frame and len(self.senders) < MAX_RETURNS_IN_A_STEP:
            self.senders.append(frame)
            frame = frame.older()
        if self.senders and not self.traps:
            self.set_traps()
        for trap in self.traps:
            trap.enabled = True

    def disarm(self) -> None:
        self.senders = []
        for trap in self.traps:
            trap.enabled = False

    def run_quietly(self, command: str) -> bool:
        """False if the program ended, or something else stopped it."""
        with gdb.with_parameter("suppress-cli-notifications", True):
            gdb.execute(command)
        return bool(gdb.selected_thread()) and not self.interrupted

    def pass_prologue(self, frame: Any) -> None:
        end = frame.find_sal().last
        if end is not None and end + 1 < frame.block().end:
            code = frame.architecture().disassemble(frame.pc(), end)
            if not any(BRANCH.match(instruction["asm"]) for instruction in code):
                self.run_quietly(f"nexti {len(code)}")

    def follow_message(self) -> bool:
        """From a messenger to where the step ends. False if it has yet to finish its line."""
        sender = self.sender()
        line, nameless_steps = sender.find_sal().line, 0
        while nameless_steps < MAX_NAMELESS_STEPS:
            name = gdb.newest_frame().name()
            if name and not ON_THE_WAY.match(name):
                break
            nameless_steps += not name
            if not self.run_quietly("nexti"):
                return True

        frame = gdb.newest_frame()
        if frame != sender and frame.function() and frame.find_sal().line:
            self.pass_prologue(frame)
            return True
        if frame != sender and not self.run_quietly("finish"):
            return True
        place = gdb.newest_frame().find_sal()
        return bool(place.pc == gdb.newest_frame().pc() and place.line not in (0, line))

    def finish_step(self) -> None:
        self.disarm()
        while self.in_messenger and not self.interrupted:
            self.in_messenger = False
            if self.follow_message():
                gdb.execute("frame" if gdb.selected_thread() else "info program")
                return
            self.arm()
            gdb.execute("step")  # gdb runs no hooks from within a hook
            self.disarm()


def teach_gdb_to_step() -> Stepper:
    with gdb.with_parameter("confirm", False):
        gdb.execute("define hook-step\npython graft_stepper.arm()\nend")
        gdb.execute("define hookpost-step\npython graft_stepper.finish_step()\nend")
    # Where the runtime has debug information, a step would stop in objc_alloc or objc_retain.
    gdb.execute(f"skip -rfunction '{ENTRY_POINTS}'", to_string=True)
    return Stepper()


if "_gdb" in sys.modules:
    import gdb
    add_gdb_command()
    graft_stepper = teach_gdb_to_step()
