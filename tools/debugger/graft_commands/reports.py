"""The same reports as those of <graft/inspect.h>. A test holds them to it."""

import struct
from typing import Dict, Iterator, List, Set

from .memory import WORD, Error, printable
from .runtime import Ivar, Method, Runtime

MAX_VALUE_BYTES = 32

POLICIES = {0: "ASSIGN", 1: "RETAIN_NONATOMIC", 3: "COPY_NONATOMIC",
            0x301: "RETAIN", 0x303: "COPY"}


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
