"""The walk of docs/inside.md through the runtime's structs, under Apple's names."""

import re

from harness import ROOT, Test, build, gdb, lldb, main, run

EXAMPLE = ROOT / "examples/inside.m"


def manual_steps():
    """The commands of the page's lldb session, with what it says that they print."""
    session = "".join(re.findall(r"```lldb\n(.*?)```", (ROOT / "docs/inside.md").read_text(), re.S))
    steps = [step.strip().partition("\n") for step in session.split("(lldb) ")[1:]]
    return [(command, re.sub(r"0x[0-9a-f]{6,}", "ADDRESS", answer) or "...")
            for command, _, answer in steps]


class Walk(Test):
    @classmethod
    def setUpClass(cls):
        cls.program = build("inside", "--explore", "-fobjc-arc", "-Wl,--gc-sections", EXAMPLE)

    def test_lldb_as_the_manual_has_it(self):
        steps = manual_steps()
        self.assertGreater(len(steps), 12)
        self.converse(lldb, [self.program], *steps)

    def test_gdb(self):
        data = "((objc_class *)$cls)->data()"
        self.converse(
            gdb, [self.program], "break main", "run", "set $cls = &'OBJC_CLASS_$_Dog'",
            (f"p {data}->ro()->name", '... "Dog"'),  # it is not realized yet
            (f"p {data}->ext()", "... 0x0"), "next",
            ("p (objc_class *)(*(uintptr_t *)dog & ISA_MASK)", "... <OBJC_CLASS_$_Dog>"),
            (f"p {data}", "... (class_rw_t *) ADDRESS"),
            (f"p ((class_data_bits_t *)((char *)$cls + 0x20))->data() == {data}", "... = 1"),
            (f"p {data}->firstSubclass", "... 0x0"),
            (f"p {data}->ro()->ivars->get(1).name", '... "_weight"'),
            (f"p {data}->methods()", "... {count = 6, list_count = 2, ..."),
            (f"p {data}->methods().get(0)", '... "speak", ...<-[Dog(Manners) speak]>}'),
            (f"p {data}->methods().get(6).name", "... = 0x0"),
            (f"p {data}->properties().get(1).name", '... "weight"'),
            (f"p {data}->protocols().get(0).name", '... "NSObject"'),
            (f"p {data}->ext()->method_lists.count", "... = 1"),
            ("p ((objc_class *)$cls)->getMeta()->data()->methods().get(0).name", '... "puppy"'),
            "po [Poodle self]", (f"p {data}->firstSubclass", "... <OBJC_CLASS_$_Poodle>"))

    def test_with_foundation_and_a_variable_of_type_class(self):
        with open("full.m", "w") as source:
            source.write("#import <Foundation/Foundation.h>\n"
                         "int main(void) { Class cls = [NSMutableArray class];\nreturn !cls; }\n")
        program = build("full", "--explore", "-framework", "Foundation", "full.m")
        for debugger in gdb, lldb:
            self.converse(debugger, [program], "b full.m:3", "run",
                          ("p ((objc_class *)cls)->superclass->data()->ro()->name",
                           '... "NSArray"'))

    def test_other_programs_have_none_of_it(self):
        self.assertIn("ISA_MASK", run("nm", self.program))
        self.assertNotIn("ISA_MASK", run("nm", build("plain", "-fobjc-arc", EXAMPLE)))


main()
