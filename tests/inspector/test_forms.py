"""However the one source is linked, and for whichever platform, graft shows the same."""

import functools
import os
import struct

import macho_forms
from harness import (ROOT, Test, by_name, compile_part, elf, elf_base, graft, images, macho,
                     macho_base, main, read, run, write)
from macho_forms import Chains, fat

PLACES = ("address", "superclass_library", "class_library", "superclass_external", "class_external")


def without_places(value):
    if isinstance(value, list):
        return [without_places(item) for item in value]
    if isinstance(value, dict):
        return {key: without_places(item) for key, item in value.items() if key not in PLACES}
    return value


def declared(path):
    image, = images(path)
    return {"classes": by_name(image["classes"]), "categories": by_name(image["categories"]),
            "protocols": by_name(image["protocols"])}


@functools.cache
def zoo(arch="arm64"):
    """test_dump.py holds this one to its source."""
    return macho(f"zoo-{arch}", ["zoo"], macho_base(arch), "-no_fixup_chains", arch=arch)


class Forms(Test):
    def assert_is_zoo(self, path):
        found = declared(path)
        for name in ("Root", "Animal", "NSObject"):
            found["classes"].pop(name, None)
        expected = declared(zoo())
        for kind in expected:
            self.assertEqual(without_places({name: found[kind][name] for name in expected[kind]}),
                             without_places(expected[kind]))


class MachO(Forms):
    def test_linkers_choices(self):
        relative = "-objc_relative_method_lists"
        for arch, *flags in [("x86_64", "-no_fixup_chains"), ("x86_64", "-fixup_chains"),
                             ("arm64", "-fixup_chains"), ("arm64", "-fixup_chains", relative),
                             ("arm64", "-no_fixup_chains", relative), ("arm64", "-dylib", "-x"),
                             ("arm64", "-bundle", "-fixup_chains", relative)]:
            with self.subTest(arch=arch, flags=flags):
                path = macho("linked", ["zoo"], macho_base(arch), *flags, arch=arch)
                self.assert_is_zoo(path)
                self.assertEqual(declared(path)["categories"]["Feeding"]["class_library"],
                                 "@rpath/libbase.dylib")

    def test_relative_methods_have_the_same_addresses(self):
        def methods(*flags):
            path = macho("relative", ["zoo"], macho_base(), *flags)
            found = declared(path)["classes"]["Zebra"]["methods"]
            return [int(method["address"], 16) - int(found[0]["address"], 16) for method in found]

        self.assertEqual(methods("-objc_relative_method_lists"), methods())

    def test_binding_to_itself(self):
        for fixups in ("-fixup_chains", "-no_fixup_chains"):
            path = macho("flat.dylib", ["zoo", "base"], "-dylib", "-flat_namespace", fixups)
            self.assert_is_zoo(path)
            self.assertFalse(declared(path)["classes"]["Zebra"]["superclass_external"])

    def test_other_chain_formats(self):
        path = macho("chained", ["zoo"], macho_base(), "-fixup_chains", "-headerpad", "100")
        forms = [Chains(read(path)).in_format(form)
                 for form in (macho_forms.OFFSET_64, macho_forms.ARM64E,
                              macho_forms.ARM64E_USERLAND, macho_forms.ARM64E_USERLAND24)]
        forms += [Chains(read(path)).with_wide_imports(form) for form in (2, 3)]
        forms.append(Chains(read(path)).threaded())
        for number, data in enumerate(forms):
            with self.subTest(number):
                self.assertNotEqual(data, read(path))
                self.assertEqual(declared(write(f"form{number}", data)), declared(path))

    def test_fat(self):
        for wide in (False, True):
            path = write("fat", fat([read(zoo("x86_64")), read(zoo())], wide))
            self.assertEqual([image["arch"] for image in images(path)], ["x86_64", "arm64"])
            for name in ("arm64", "aarch64"):
                self.assertEqual(images("--arch", name, path), [{**images(zoo())[0], "path": path}])
            self.assertIn("(x86_64)", graft("headers", path))
            self.assert_refused("no image for ppc; it has x86_64, arm64",
                                "dump", "--arch=ppc", path)

    def test_32_bit_slices_are_passed_over(self):
        narrow = struct.pack("<IIIIIII4x", 0xfeedface, 7, 3, 2, 0, 0, 0)
        path = write("mixed", fat([narrow, read(zoo())]))
        text = graft("dump", path, errors="graft: mixed: skipped 32-bit code: i386\n")
        self.assertIn("mixed: Mach-O arm64 program, 2 classes", text)
        self.assert_refused("32-bit", "dump", "--arch=i386", path)

    def test_bundles(self):
        for bundle, path in [("Mac.app", "Contents/MacOS/Mac"), ("Phone.app", "Phone"),
                             ("Other.app", "Contents/MacOS/renamed"), ("Flat.framework", "Flat"),
                             ("Deep.framework", "Versions/A/Deep")]:
            write(f"{bundle}/Info.plist", "<plist/>")
            for executable in zoo(), elf_base():
                write(f"{bundle}/{path}", read(executable))
                self.assertEqual(images(f"{bundle}/")[0]["path"], f"{bundle}/{path}")
        write("Other.app/Contents/MacOS/helper", read(zoo()))
        self.assert_refused("several executables", "dump", "Other.app")
        write("Empty.app/Info.plist", "<plist/>")
        self.assert_refused("no executable", "dump", "Empty.app")


class Elf(Forms):
    def test_link_modes(self):
        lld = "--ld-path=ld.lld-19"
        for flags in [[], ["-shared"], ["-no-pie"], ["-s", "-Wl,--gc-sections"], ["-fuse-ld=gold"],
                      ["-fuse-ld=gold", "-no-pie"], ["-Wl,-z,pack-relative-relocs"], [lld, "-s"],
                      [lld, "-Wl,-z,rel"]]:
            with self.subTest(flags):
                path = elf("linked", ["zoo"], elf_base(), *flags)
                self.assert_is_zoo(path)
                self.assertTrue(declared(path)["categories"]["Feeding"]["class_external"])
                self.assertEqual(images(path)[0]["kind"],
                                 "library" if "-shared" in flags else "program")

    def test_static(self):
        for flag in ("-static", "-static-pie"):
            path = elf("static", ["zoo", "base"], flag, "-s")
            self.assert_is_zoo(path)
            self.assertIn("NSObject", declared(path)["classes"])

    def test_without_section_headers(self):
        for linker in ("-fuse-ld=bfd", "-fuse-ld=gold", "--ld-path=ld.lld-19", "-fuse-ld=mold"):
            with self.subTest(linker):
                data = bytearray(read(elf("whole", ["zoo"], elf_base(), "-s", linker)))
                del data[struct.unpack_from("<Q", data, 40)[0]:]
                struct.pack_into("<Q", data, 40, 0)
                struct.pack_into("<HH", data, 60, 0, 0)
                self.assert_is_zoo(write("bare", data))

    def test_both_processors(self):
        for arch in ("x86_64", "aarch64"):
            target = f"{arch}-linux-gnu"
            run("clang", f"--target={target}", f"-I{ROOT}/runtime/src",
                f"-I{ROOT}/runtime/include", "-c",
                ROOT / "runtime/src/stub/stub.S", "-o", "stub.o")
            run("ld.lld-19", "-shared", "-s", "--no-dependent-libraries",
                compile_part("zoo", target), "stub.o", "-o", f"{arch}.so")
            self.assert_is_zoo(f"{arch}.so")
            self.assertEqual(images(f"{arch}.so")[0]["arch"], arch)
        self.assert_refused("no image for x86_64", "dump", "--arch=x86_64", "aarch64.so")

    def test_no_objective_c_is_no_error(self):
        run("clang", "-xc", "-", "-o", "plain", text='#include <stdio.h>\n'
            'int main(void) { return !fopen("was-run", "w"); }')
        self.assertEqual(declared("plain"), {"classes": {}, "categories": {}, "protocols": {}})
        self.assertEqual(graft("check", "plain"), "")
        self.assert_compiles(graft("headers", "plain"))
        run("dot", text=graft("graph", "plain"))
        self.assertFalse(os.path.exists("was-run"))


main()
