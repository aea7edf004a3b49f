"""The headers compile, whatever the file holds, and declare what it has."""

import random
import re

from forge import Forge
from harness import BUILD, CC, Test, by_name, graft, images, macho, macho_base, main, run, write

KEYWORDS = """asm auto break case char const default do for if inline int restrict return struct
    typeof void _Bool _Atomic _Nullable _Nonnull _Generic _Pragma __asm__ __attribute__ __bridge
    __builtin_va_arg __has_feature __int128 __kindof __thread __typeof __FILE__ in out inout oneway
    bycopy nullable instancetype self super class isa defined""".split()

USER = """
int use(Zebra *zebra, Animal *animal, id<Striped> striped) {
    struct Point step = {.x = 1, .y = 2};
    zebra.tame = zebra.mother.isTame;
    [striped greet:animal then:^(Animal *other, int times) { (void)other, (void)times; }];
    return (int)[zebra moveBy:&step times:2].y + Foal.herdSize + (int)animal.appetite;
}
"""


def random_type(rng, depth=0):
    def inner():
        return random_type(rng, depth + 1)

    def record(brackets):
        named = rng.random() < 0.5
        fields = "".join(f'"{rng.choice(["a", "b", "", "int"])}"' * named + inner()
                         for _ in range(rng.randrange(4)))
        return f"{brackets[0]}{rng.choice(['?', '?', 'A', 'B', 'x<y>'])}={fields}{brackets[1]}"

    if depth > 3 or rng.random() < 0.35:
        return rng.choice([*"cIqTdDBv*@#:?", "^?", "@?", "jf", "b0", "b5", "b40", "b99", '@"A"',
                           '@"<P>"', '@"A<P><Q>"', '@"a b"', "{A}", "{Opaque}"])
    return rng.choice([
        lambda: rng.choice("^^^rAnoV") + inner(),
        lambda: f"[{rng.choice([0, 2, 2 ** 31, 2 ** 64])}{inner()}]",
        lambda: f"@?<{inner()}@?{inner() * rng.randrange(3)}>",
        lambda: record("{}"),
        lambda: record("()"),
    ])()


def random_members(rng):
    names = ["a", "b", "init", "initA", "copy", "new", "dealloc", "retain", "setA", "hash"]
    attributes = ["", ",R", ",C", ",&", ",W", ",N", ",Gb", ",SsetA:", ",S:", ",G"]
    return {
        "methods": [(rng.choice(names) + ":" * count,
                     "8".join([random_type(rng), "@", ":", *(random_type(rng),) * count]))
                    for count in rng.choices(range(3), k=4)],
        "properties": [(rng.choice(names), f"T{random_type(rng)}{rng.choice(attributes)}")
                       for _ in range(3)],
    }


class Headers(Test):
    def assert_compiles_both_ways(self, header):
        self.assert_compiles(header)
        self.assert_compiles(header, "-fobjc-arc")

    def test_a_program_can_use_them(self):
        self.assert_compiles_both_ways(graft("headers", macho("zoo", ["zoo"], macho_base())) + USER)

    def test_one_class(self):
        header = graft("headers", "--class=Foal", macho("zoo", ["zoo"], macho_base()))
        self.assertEqual(re.findall("@interface .*", header),
                         ["@interface Zebra : NSObject", "@interface Foal : Zebra"])
        self.assert_compiles(header)

    def test_they_give_the_same_metadata_again(self):
        original = macho("types.dylib", ["types", "base"], "-dylib")
        header = graft("headers", original)
        self.assert_compiles_both_ways(header)
        for line in ["- (void)for:(int)arg1 :(const char *)arg2;", "- (int)größe;",
                     '// - "scale:", ', "@property (strong) Animal<Named, Maker> *pet;"]:
            self.assertIn(line, header)
        run(CC, "-w", "-shared", "-fPIC", write("again.m", header + "@implementation Kinds @end"),
            "-o", "again.so")

        def layout(path):
            ivars = by_name(images(path)[0]["classes"])["Kinds"]["ivars"]
            return [(ivar["name"], ivar["size"]) for ivar in ivars if ivar["name"] != "_precise"]

        self.assertEqual(layout("again.so"), layout(original))  # long double differs by platform

    def test_a_file_that_defines_nsobject(self):
        library = next(BUILD.glob("lib*/**/libgraft-nsobject.so.1"))
        header = graft("headers", library)
        self.assertIn("@interface NSObject <NSObject>", header)
        self.assert_compiles_both_ways(header)

    def test_names_that_are_taken(self):
        prelude = "#import <objc/NSObject.h>"
        macros = run(CC, "-xobjective-c", "-E", "-dM", "-", text=prelude)
        words = run(CC, "-xobjective-c", "-E", "-P", "-", text=prelude)
        names = {*KEYWORDS, *re.findall(r"#define (\w+)", macros), *re.findall(r"\b\w+", words)}
        forge = Forge()
        for name in sorted(names - {"NSObject"}):
            members = {"methods": [(name, "i@:"), (f"{name}:", f"v@:{{{name}=i}}")],
                       "properties": [(name, f'T@"{name}<{name}>"')]}
            cls = forge.add_class(name, ivars=[(name, f'{{{name}="{name}"i}}')], **members)
            forge.add_category(name, cls, protocols=[forge.add_protocol(name)])
        self.assert_compiles(graft("headers", forge.link("taken.so")))

    def test_repeats_and_cycles(self):
        forge = Forge()
        first = forge.add_class("Twice", ivars=[("_same", "i"), ("_same", "d"), ("isa", "#")],
                                methods=[("run", "i@:"), ("run", "d@:")])
        middle = forge.add_class("Middle", first, ivars=[("_same", "c")])
        forge.add_class("Twice", middle)
        forge.add_class("Unrelated", ivars=[("_same", "s"), ("a", "{A={B=i}}"), ("b", "{B={A=i}}")])
        forge.add_protocol("Egg", protocols=["hen"], label="egg")
        forge.add_protocol("Hen", protocols=["egg", "hen"], label="hen")
        forge.add_category("Orphan", 0)
        header = graft("headers", forge.link("repeats.so"))
        self.assertIn("short _same;", header)
        self.assertIn('objc_runtime_name("Twice")', header)
        self.assert_compiles_both_ways(header)

    def test_what_c_or_arc_forbids(self):
        forge = Forge()
        forge.add_class("Odd", ivars=[("bits", "[2Ab5]"), ("vast", "[2147483648[2147483648d]]")],
                        properties=[("dealloc", "Ti,R"), ("initKind", "T#,R")],
                        methods=[("initKind", "#@:"), ("take:", "v@:[2#]"), ("give:", "v@:^^@")])
        header = graft("headers", forge.link("odd.so"))
        for text in ["unsigned char bits[8];", "- (Class)initKind", "take:(", "give:("]:
            self.assertIn(text, header)
        self.assert_compiles_both_ways(header)

    def test_random_members(self):
        for seed in range(4):
            rng, forge = random.Random(seed), Forge()
            classes = ["OBJC_CLASS_$_NSObject", 0]
            for number in range(150):
                protocol = forge.add_protocol(f"P{number}", **random_members(rng))
                classes.append(forge.add_class(
                    f"C{number}", rng.choice(classes), protocols=[protocol], **random_members(rng),
                    ivars=[(rng.choice("abc"), random_type(rng)) for _ in range(4)]))
                forge.add_category("K", rng.choice(classes), **random_members(rng))
            with self.subTest(seed=seed):
                self.assert_compiles(graft("headers", forge.link(f"random{seed}.so")))


main()
