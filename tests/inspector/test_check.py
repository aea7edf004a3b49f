"""What check finds, and what it leaves alone. test_runtime.py holds its winners to the runtime."""

from forge import Forge
from harness import PARTS, Test, by_name, graft, images, macho, macho_base, main, read, run, write
from macho_forms import fat

RIVALS = """\
rivals: -[Horse trot] is defined 3 times: Horse (Second) wins over Horse (First) and class Horse
rivals: -[Horse gallop] is defined 2 times: Horse (Second) wins over Horse (First)
rivals: +[Horse breed] is defined 2 times: Horse (Second) wins over class Horse
rivals: property weight of Horse (First) has no -weight and no -setWeight:
rivals: property age of Horse (First) has no -setAge:
"""

MERGED = """
#import "base.h"
@interface Horse : Animal @end
@implementation Horse - (void)trot {} @end
@implementation Horse (First) - (void)trot {} @end
@implementation Horse (Second) - (void)trot {} @end
"""


def findings(*paths):
    return graft("check", *paths, status=1)


def rivals(*flags, arch="arm64"):
    return macho("rivals", ["rivals"], "-dylib", macho_base(arch), *flags, arch=arch)


class Check(Test):
    def test_a_clean_program(self):
        self.assertEqual(graft("check", macho("zoo", ["zoo"], macho_base()), macho_base()), "")

    def test_each_kind(self):
        # With every superclass at hand, it is certain that none has the protocol's property.
        self.assertEqual(findings(rivals(), macho_base()), RIVALS + (
            "rivals: property tag of Horse (First) has no -tag\n"
            "rivals: property count of Horse (First) has no +count\n"))

    def test_without_the_superclass(self):
        self.assertEqual(findings(rivals()),
                         RIVALS + "rivals: property count of Horse (First) has no +count\n")

    def test_categories_that_the_linker_merged(self):
        run("clang", "--target=arm64-apple-macos12", "-w", f"-I{PARTS}", "-c",
            write("merged.m", MERGED))
        path = macho("merged", ["base"], "merged.o", "-dylib", "-objc_category_merging")
        image, = images(path)
        self.assertEqual(image["categories"], [])
        first, second, own = (f"class Horse at {method['address']}"
                              for method in by_name(image["classes"])["Horse"]["methods"])
        self.assertEqual(findings(path), "merged: -[Horse trot] is defined 3 times: "
                                         f"{first} wins over {second} and {own}\n")

    def test_a_class_defined_twice(self):
        copy = macho("copy.dylib", ["base"], "-dylib")
        self.assertEqual(findings(macho_base(), copy), "".join(
            f"copy.dylib: class {name} is defined 2 times: in {macho_base()} and in copy.dylib\n"
            for name in ("Root", "Animal")))

    def test_what_never_shares_a_process(self):
        programs = [macho(name, ["zoo"], macho_base()) for name in ("one", "two")]
        self.assertEqual(graft("check", *programs, macho_base(), macho_base("x86_64")), "")

    def test_slices(self):
        alone = findings(rivals())
        slices = [read(rivals()), read(rivals(arch="x86_64"))]
        self.assertEqual(findings(write("rivals", fat(slices))), alone)
        self.assertEqual(findings(write("rivals", fat([slices[0], read(macho_base("x86_64"))]))),
                         alone.replace("\n", " [arm64]\n"))

    def test_categories_of_a_class_in_no_file(self):
        for name in ("One", "Two"):
            forge = Forge()
            forge.add_category(name, "OBJC_CLASS_$_NSString", methods=[("trim", "@@:")])
            forge.link(f"{name}.so")
        self.assertEqual(findings("One.so", "Two.so"),
                         "Two.so: -[NSString trim] is defined 2 times: NSString (Two) wins over "
                         "NSString (One) in One.so, if it is loaded last\n")

    def test_properties_of_the_nsobject_protocol(self):
        forge = Forge()
        hashed = {"properties": [("hash", "TQ,R")]}
        protocol = forge.add_protocol("NSObject", methods=[("hash", "Q@:")], **hashed)
        forge.add_category("Adopting", forge.add_class("Plain"), **hashed,
                           protocols=[forge.add_protocol("Delegate", protocols=[protocol])])
        self.assertEqual(graft("check", forge.link("adopting.so")), "")


main()
