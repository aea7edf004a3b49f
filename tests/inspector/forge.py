"""Libraries whose metadata no compiler would write: any bytes for a name, any encoding, any shape.

They are written as assembly, with one label for each struct and string.
"""

from harness import run

RO_META, RO_ROOT = 1, 2


class Forge:
    """Members are tuples: (name, encoding) for methods and ivars, (name, attributes) for
    properties. A class or a protocol is referred to by the label that making it gave."""

    def __init__(self):
        self.lines = []
        self.listed = {"classlist": [], "catlist": [], "protolist": []}

    def struct(self, *words, label=None):
        label = label or f"L{len(self.lines)}"
        self.lines.append(f".p2align 3\n{label}: .quad {', '.join(map(str, words))}")
        return label

    def string(self, text):
        data = text.encode() if isinstance(text, str) else text
        label = f"L{len(self.lines)}"
        self.lines.append(f"{label}: .byte {', '.join(map(str, data + bytes(1)))}")
        return label

    def list(self, entries):
        if not entries:
            return 0
        words = [word for entry in entries for word in entry]
        return self.struct(8 * len(entries[0]) | len(entries) << 32, *words)

    def methods(self, methods):
        if isinstance(methods, str):
            return methods
        return self.list([(self.string(name), self.string(types), 0) for name, types in methods])

    def properties(self, properties):
        return self.list([(self.string(name), self.string(text)) for name, text in properties])

    def ivars(self, ivars):
        return self.list([(self.struct(8), self.string(name), self.string(types), 3 | 8 << 32)
                          for name, types in ivars])

    def protocols(self, labels):
        return self.struct(len(labels), *labels) if labels else 0

    def add_class(self, name, superclass="OBJC_CLASS_$_NSObject", *, ivars=(), methods=(),
                  properties=(), protocols=(), swift=False, label=None):
        text = self.string(name)
        data = self.struct(0 if superclass else RO_ROOT, 16, 0, text, self.methods(methods),
                           self.protocols(protocols), self.ivars(ivars), 0,
                           self.properties(properties))
        root = "OBJC_METACLASS_$_NSObject"
        metaclass = self.struct(root, root, 0, 0, self.struct(RO_META, 40, 0, text, 0, 0, 0, 0, 0))
        label = self.struct(metaclass, superclass, 0, 0, f"{data} + {2 * swift}", label=label)
        self.listed["classlist"].append(label)
        return label

    def add_category(self, name, cls, *, methods=(), properties=(), protocols=()):
        self.listed["catlist"].append(self.struct(
            self.string(name), cls, self.methods(methods), 0, self.protocols(protocols),
            self.properties(properties)))

    def add_protocol(self, name, *, methods=(), properties=(), protocols=(), label=None):
        label = self.struct(0, self.string(name), self.protocols(protocols), self.methods(methods),
                            0, 0, 0, self.properties(properties), 72, label=label)
        self.listed["protolist"].append(label)
        return label

    def link(self, output):
        lines = [".data", *self.lines]
        for section, labels in self.listed.items():
            lines += [f'.section objc_{section}, "aw"', *(f".quad {label}" for label in labels)]
        run("clang", "--target=x86_64-linux-gnu", "-c", "-xassembler", "-", "-o", f"{output}.o",
            text="\n".join(lines) + "\n")
        run("ld.lld-19", "-shared", f"{output}.o", "-o", output)
        return output
