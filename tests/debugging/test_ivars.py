"""Both debuggers find each ivar where the runtime has put it."""

from harness import PARTS, Test, build, gdb, lldb, main, place_of

SOURCES = PARTS / "ivars.m", PARTS / "base.m"
FILLED = place_of(SOURCES[0], "filled")
WHOLE = ("... = {<Base> = {<NSObject> = {isa = ADDRESS...}, _shown = 7}, _letter = 120 'x',"
         " _a = 11, _b = 22, _low = 5, _high = 100, _real = 2.5, _number = 77}")


class Ivars(Test):
    @classmethod
    def setUpClass(cls):
        cls.program = build("program", PARTS / "host.c", *SOURCES)

    def test_gdb_reads_and_writes_in_every_form(self):
        self.converse(
            gdb, [self.program], f"break {FILLED} if self->_b == 22", ("run", f"...{FILLED}..."),
            ("p _b", "$1 = 22"), ("p self->_b", "$2 = 22"), ("p *self", WHOLE),
            ("p self->_shown + _high", "$4 = 107"),
            ("with language c -- p ((struct Derived *)self)->_number", "$5 = 77"),
            "generate-core-file core", "up", ("p object->_real", "$6 = 2.5"), "down",
            "set var _b = 5", "set var self->_low = 2",
            ("p *self", "... _b = 5, _low = 2, _high = 100,..."),
            ("continue", "...exited with code 020]"),
            # The types are right in a second process too.
            "delete", f"tbreak {FILLED}", "run", "watch -location _b",
            ("continue", "...Old value = 21\nNew value = 22..."))
        self.converse(gdb, [self.program, "core"], ("p *self", WHOLE))

    def test_gdb_in_a_plug_in_and_in_a_static_program(self):
        host = build("host", PARTS / "host.c")
        plug_in = build("plug-in.so", "-shared", *SOURCES)
        static = build("static", "-static", "-w", PARTS / "host.c", *SOURCES)
        for files in ["--args", host, plug_in], [static]:
            self.converse(gdb, files, "set breakpoint pending on",
                          f"break {FILLED} if self->_b == 22", "run", ("p *self", WHOLE))

    def test_gdb_warns_if_it_cannot_be_corrected(self):
        self.converse(gdb, [self.program],
                      "python sys.modules['graft_commands.gdb_types'].FIELD_NAME = 16",
                      f"break {FILLED}", ("run", "...warning: Graft cannot correct the ivars..."))

    def test_lldb(self):
        whole = ("..._shown = 7...  _letter = 'x'\n  _a = 11\n  _b = 21\n  _low = 5\n"
                 "  _high = 100\n  _real = 2.5\n  _number = 77\n}")
        self.converse(lldb, [self.program], f"b {FILLED}", "run", ("p _b", "(int) 21"),
                      ("p self->_b", "(int) 21"), ("p *self", whole), ("v *self", whole),
                      "p _b = 5", ("p *self", "... _b = 5\n..."))


main()
