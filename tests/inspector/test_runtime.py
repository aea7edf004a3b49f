"""What graft reads from a program's files is what that program's runtime reports."""

import itertools
import re

from harness import BUILD, CC, Test, elf, elf_base, graft, images, main, run, write

SIDES = {"-": "", "+": "class_"}


def member_facts(owner, entry):
    for sign, side in SIDES.items():
        for item in entry[f"{side}properties"]:
            yield f"{owner} property {sign}{item['name']} {item['attributes']}"
    for protocol in entry["protocols"]:
        yield f"{owner} adopts {protocol}"


def method_facts(owner, entry):
    for sign, side in SIDES.items():
        for item in entry[f"{side}methods"]:
            yield f"{owner} method {sign}{item['name']} {item['encoding']} {item['address']}"


def class_facts(cls):
    name, meta = cls["name"], cls["metaclass"]
    yield f"{name} -class {cls['address']} {cls['superclass']} {name}"
    yield f"{name} +class {meta['address']} {meta['superclass']} {meta['isa']}"
    yield f"{name} size {(cls['instance_size'] + 7) // 8 * 8}"
    for ivar in cls["ivars"]:
        yield f"{name} ivar {ivar['name']} {ivar['encoding']} {ivar['offset']}"
    yield from member_facts(name, cls)
    yield from method_facts(name, cls)


def protocol_facts(protocol):
    name = f"<{protocol['name']}>"
    yield from member_facts(name, protocol)
    for (sign, side), kind in itertools.product(SIDES.items(), ["required", "optional"]):
        for item in protocol[f"{'optional_' if kind == 'optional' else ''}{side}methods"]:
            yield f"{name} {kind} {sign}{item['name']} {item['encoding']}"


def facts(paths):
    """What parts/reflect.m should print."""
    protocols = {}
    for image in images(*paths):
        for cls in image["classes"]:
            yield from class_facts(cls)
        for category in image["categories"]:
            yield from member_facts(category["class"], category)
            yield from method_facts(category["class"], category)
        protocols.update((protocol["name"], protocol) for protocol in image["protocols"])
    for protocol in protocols.values():
        yield from protocol_facts(protocol)


class Reflection(Test):
    def test_every_fact(self):
        nsobject = next(BUILD.glob("lib*/**/libgraft-nsobject.so.1"))
        for flags in ([], ["-no-pie", "-s"]):
            program = elf("zoo", ["zoo", "types", "rivals", "reflect"], elf_base(), *flags)
            # The runtime makes Protocol and the blocks' classes itself.
            reported = [line for line in run(f"./{program}").splitlines()
                        if not re.match("Protocol |NSBlock |__", line)]
            self.assertGreater(len(reported), 200)
            self.assertEqual(sorted(facts([program, elf_base(), nsobject])), sorted(reported))


INTERFACE = "#import <objc/NSObject.h>\n@interface NSObject (Who) - (const char *)who; @end\n"
MAIN = """
#include <dlfcn.h>
#include <stdio.h>
int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) if (!dlopen(argv[i], RTLD_NOW)) return 1;
    printf("%s", [[NSObject new] who]);
}"""


def category(name):
    return f'@implementation NSObject ({name}) - (const char *)who {{ return "{name}"; }} @end\n'


def link(output, text, *flags):
    run(CC, write(f"{output}.m", INTERFACE + text), "-fPIC", "-Wl,--no-as-needed", *flags,
        "-o", output)
    return f"./{output}"


class Winners(Test):
    @classmethod
    def setUpClass(cls):
        cls.a = link("liba.so", category("A"), "-shared")
        cls.b = link("libb.so", category("B"), "-shared")
        cls.c = link("libc_on_a.so", category("C"), "-shared", cls.a)
        cls.d = link("libd_on_b_a.so", "", "-shared", cls.b, cls.a)

    def assert_agrees(self, program, libraries, plugins=()):
        finding = graft("check", *reversed(libraries), program, *plugins, status=1)
        self.assertEqual(re.findall(r"\((\w+)\) wins", finding), [run(program, *plugins)], finding)
        self.assertEqual("if it is loaded last" in finding, bool(plugins))

    def test_within_an_image(self):
        self.assert_agrees(link("one", category("X") + category("Y") + MAIN), [])

    def test_a_program_and_its_library(self):
        self.assert_agrees(link("own", category("X") + MAIN, self.a), [self.a])

    def test_link_orders(self):
        every = [self.a, self.b, self.c, self.d]
        for order in [(self.a, self.b), (self.b, self.a), (self.c, self.a), (self.c, self.b),
                      (self.b, self.c), (self.c, self.b, self.a), (self.d,), (self.a, self.d),
                      (self.d, self.b), (self.c, self.d), (self.d, self.c)]:
            with self.subTest(order):
                program = link("ordered", MAIN, *order)
                loaded = run("ldd", program)
                self.assert_agrees(program, [library for library in every if library in loaded])

    def test_plug_ins(self):
        program = link("host", category("X") + MAIN)
        self.assert_agrees(program, [], [self.a, self.b])
        self.assert_agrees(program, [], [self.b, self.a])


main()
