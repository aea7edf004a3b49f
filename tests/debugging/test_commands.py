"""`po` and `graft catch` in both debuggers, and `step` in lldb."""

import re

from harness import PARTS, ROOT, Test, build, gdb, lldb, main, place_of

OBJECTS = PARTS / "objects.m"
THROWING = place_of(OBJECTS, "throwing")
SHARED = [
    ("po array", "(\n    1,\n    two\n)"),
    ("po pet", "a pet called Rex"),
    ("po [NSObject new]", "<NSObject: ADDRESS>"),
    ("po [Pet class]", "Pet"),
    ('po @"x ] y"', "x ] y"),
    ("po [array count]", "2"),
    ("po [pet scale:1.5 by:range.length + 1]", "4.5"),
    ('po [NSString stringWithFormat:@"%@, %d", pet.name, 3]', "Rex, 3"),
    ('po pets[@"dog"].name.length', "3"),
    ("po [pet wide].third", "3"),
    ("po nothing", "nil"),
    ("po [pet fly]", "...Pet does not respond to fly"),
]
# The translation is the same for both, and gdb is the quicker.
MORE = [
    ("po array[0]", "1"),
    ("po @2.5", "2.5"),
    ("po pet.tame == YES", "1"),
    ("po [pet uppercaseString]", "REX"),
    ("po (NSString *)[pet.name substringWithRange:range]", "ex"),
    ("po [(id)pet respondsToSelector:@selector(scale:by:)] ? 8 : 9", "8"),
    ("po [nothing count]", "nil"),
    ("po [16 count]", "0x10 is not an object"),
    ("po [pet name", "the expression ends too soon"),
    ("po missing", 'No symbol "missing" in current context.'),
    ("po [array objectAtIndex:5]", "...NSRangeException...GDB has restored the context..."),
    ('po [pet setName:@"Max"]', ""),
    ("po pet", "a pet called Max"),
]


class Commands(Test):
    @classmethod
    def setUpClass(cls):
        cls.program = build("objects", "-fobjc-arc", "-framework", "Foundation", OBJECTS)

    def check_objects(self, debugger, answers):
        self.converse(debugger, [self.program], "graft catch", f"b {THROWING}",
                      ("b -[Pet description]", "Breakpoint 3...objects.m..."),
                      "run", *answers, "continue",
                      ("bt", f"...objc_exception_throw...main...{THROWING}..."),
                      ("continue", "...exited..."))

    def test_gdb(self):
        self.check_objects(gdb, SHARED + MORE)

    def test_lldb(self):
        self.check_objects(lldb, SHARED)

    def test_lldb_steps_into_each_kind_of_send(self):
        source = ROOT / "runtime/tests/inspect/parts/sends.m"
        lines = source.read_text().splitlines()
        first = next(index for index, line in enumerate(lines) if "[Base count]; " in line)
        steps = []
        for number, line in enumerate(lines[first:], first + 1):
            if found := re.search(r"// to: ([^,*(]*)", line):
                steps += [f"b sends.m:{number}", ("continue", f"...at sends.m:{number}:..."),
                          "breakpoint delete",
                          ("step", f"...stop reason = step in\n...`{found[1]}...at sends.m:...")]
        self.assertGreater(len(steps), 4 * 15)
        self.converse(lldb, [build("sends", "-w", source)], "b main", "run", *steps)


main()
