"""A file that cannot be read, or a wrong command line, gets one line that names the cause."""

import os
import struct
import subprocess

from forge import Forge
from harness import (GRAFT, PARTS, ROOT, Test, compile_part, graft, macho, macho_base, main, read,
                     run, write)
from macho_forms import LC_DYLD_INFO_ONLY, Chains, commands, fat, uleb

LC_ENCRYPTION_INFO_64 = 0x2c


def library_for(target, *flags):
    run("clang", f"--target={target}", "-fPIC", "-w", *flags,
        "-c", PARTS / "base.m", "-o", "base.o")
    run("ld.lld-19", "-shared", "-s", "base.o", "-o", "other.so")
    return "other.so"


def patched(data, offset, form, value):
    data = bytearray(data)
    struct.pack_into(form, data, offset, value)
    return write("patched", data)


class Files(Test):
    def refuses(self, path, cause):
        for command in ("dump", "headers", "check", "graph"):
            self.assert_refused(f"{path}: {cause}", command, path)

    def test_not_a_binary(self):
        self.refuses("absent", "No such file")
        self.refuses(write("empty", ""), "empty")
        self.refuses(write("script", "#!/bin/sh\n"), "not an ELF or Mach-O file")
        self.refuses(write("Main.class", b"\xca\xfe\xba\xbe\0\0\0\x34"), "a Java class")
        os.mkdir("folder")
        self.refuses("folder", "a folder, but not a bundle")
        os.mkfifo("pipe")
        self.refuses("pipe", "not a regular file")

    def test_not_linked(self):
        for target in ("x86_64-linux-gnu", "arm64-apple-macos12"):
            self.refuses(compile_part("base", target), "an object file")
        run("ar", "rc", "libbase.a", compile_part("base", "x86_64-linux-gnu"))
        self.refuses("libbase.a", "a static archive")

    def test_32_bit(self):
        self.refuses(library_for("i386-linux-gnu"), "32-bit ELF")
        run("ld64.lld-19", "-arch", "arm64_32", "-platform_version", "watchos", "8.0", "8.0",
            "-dylib", "-undefined", "dynamic_lookup",
            compile_part("base", "arm64_32-apple-watchos8"), "-o", "watch.dylib")
        self.refuses("watch.dylib", "32-bit Mach-O (arm64_32)")
        self.refuses(write("fat32", fat([read("watch.dylib")])), "32-bit Mach-O")

    def test_another_processor(self):
        self.refuses(library_for("powerpc64le-linux-gnu"), "ELF for an unsupported processor")
        self.refuses(library_for("aarch64_be-linux-gnu"), "big-endian ELF")

    def test_another_abi(self):
        for runtime in ("gcc", "gnustep-1.9", "gnustep-2.0", "objfw", "macosx-fragile"):
            with self.subTest(runtime):
                self.refuses(library_for("x86_64-linux-gnu", f"-fobjc-runtime={runtime}"),
                             "built for another Objective-C ABI")

    def test_encrypted(self):
        path = macho("phone", ["zoo"], macho_base(), "-encryptable")
        self.assertIn("class Zebra", graft("dump", path))
        command = next(commands(read(path), LC_ENCRYPTION_INFO_64))
        self.refuses(patched(read(path), command + 16, "<I", 1), "encrypted")

    def test_damaged_macho(self):
        data = read(macho("zoo", ["zoo"], macho_base(), "-fixup_chains"))
        chains = Chains(data)
        self.refuses(write("cut", data[:20000]), "damaged or truncated")
        self.refuses(patched(data, 36, "<I", 0), "damaged")  # a load command of no size
        self.refuses(patched(data, chains.header + 16, "<I", 0), "damaged: a chained fixup names")
        self.refuses(patched(data, next(chains.starts())[1] + 6, "<H", 99),
                     "chained fixups in an unsupported pointer format (99)")

    def test_fixups_without_end(self):
        def with_table(data, field, table):
            data = bytearray(data)
            info = next(commands(data, LC_DYLD_INFO_ONLY))
            struct.pack_into("<II", data, info + field, len(data), len(table))
            return write("endless", data + table)

        data = read(macho("zoo", ["zoo"], macho_base(), "-no_fixup_chains"))
        binds = b"\x11\x40_x\0\x72\0\xc0" + uleb(1 << 60) + uleb((1 << 64) - 8)
        self.refuses(with_table(data, 16, binds), "damaged: the bind opcodes bind more pointers")
        trie_with_a_loop = b"\0\1\0\0"
        self.assertIn("class Zebra", graft("dump", with_table(data, 40, trie_with_a_loop)))

    def test_damaged_metadata(self):
        forge = Forge()
        forge.add_class("Egg", "hen", label="egg")
        forge.add_class("Hen", "egg", label="hen")
        self.refuses(forge.link("cycle.so"), "damaged: the superclasses of Egg form a cycle")
        forge = Forge()
        forge.add_class("Wild", 0x123456789)
        self.refuses(forge.link("wild.so"), "damaged: the pointer to a class, 0x123456789")
        forge = Forge()
        forge.add_class("Long", methods=forge.struct(24 | 1 << 62))
        self.refuses(forge.link("long.so"), "damaged: a method list claims 1073741824 entries")

    def test_limits(self):
        os.truncate(write("huge", b"\x7fELF"), (4 << 30) + 1)
        self.refuses("huge", "too large: the limit is 4 GiB")
        os.remove("huge")
        forge = Forge()
        shared = forge.methods([("m" * 100, "v16@0:8")] * 1000)
        for number in range(1000):
            forge.add_class(f"Class{number}", methods=shared)
        self.refuses(forge.link("shared.so"), "damaged: its tables describe more than 64 times")

    def test_one_bad_file_among_good_ones(self):
        self.assert_refused("absent: No such file", "check", macho_base(), "absent")


class CommandLine(Test):
    def test_mistakes(self):
        for cause, *arguments in [("name a command",), ("list is not one of", "list", "x"),
                                  ("dump needs a file", "dump"),
                                  ("graph takes one file", "graph", "x", "y"),
                                  ("unknown option --all", "dump", "--all", "x"),
                                  ("--class needs a value", "dump", "x", "--class"),
                                  ("--json is only for dump", "check", "--json", "x"),
                                  ("--class is not for check", "check", "--class=A", "x")]:
            self.assert_refused(cause, *arguments)

    def test_a_file_named_like_an_option(self):
        write("--json", read(macho_base()))
        self.assertRegex(graft("dump", "--", "--json"), r"\A--json: Mach-O arm64 library")

    def test_help_and_manual_agree(self):
        manual = (ROOT / "tools/graft/graft.1").read_text().replace("\\-", "-")
        for word in "dump headers check graph --json --class --arch --help --version".split():
            self.assertIn(word, graft("--help"))
            self.assertIn(word, manual)
        self.assertRegex(graft("--version"), r"\Agraft \(Graft\) \d+\.\d+\.\d+\n\Z")

    def test_a_full_disk(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([GRAFT, "dump", macho_base()], stdout=full,
                                    stderr=subprocess.PIPE, text=True)
        self.assertEqual((result.returncode, result.stderr),
                         (2, "graft: cannot write the output: No space left on device\n"))


main()
