"""Classes and objects, as the runtime keeps them."""

import os
from functools import cached_property
from typing import Dict, Iterator, List, NamedTuple, Set, Tuple

from .memory import WORD, WORD_MASK, Error, Memory, disguise, printable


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

    @cached_property
    def named_classes(self) -> Dict[bytes, int]:
        live = self.get(self.map["class_names"], "name_table_t.live")
        count = self.get(live, "name_entries_t.mask") + 1 if live else 0
        entries = live + self.map["name_entries_t.entries"]
        return {self.text(name): cls & -WORD  # the low bits are flags
                for cls, name in self.array(entries, "name_entry_t", count, "value", "name") if cls}

    def find_class(self, name: bytes) -> int:
        return self.named_classes.get(name, 0)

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
        if any(cls in self.sides(other) for other in self.unlisted()):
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
        return mask and mask // WORD + 1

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
            return (state & self.map["BLOCK_REFCOUNT_MASK"]) + (state >> 32)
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
