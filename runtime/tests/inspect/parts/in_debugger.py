"""The checks of sends.m that run inside a debugger. Each ends by printing "passed"."""

import fnmatch
import re

SHARED = {"objc_msgSend", "_graft_msgSend", "objc_msgSendSuper", "objc_msgSendSuper2",
          "_graft_msgSendSuper2", "method_invoke", "_objc_msgForward", "dispatch_detour"}
ON_X86 = {"objc_msgSend_stret", "objc_msgSend_fpret", "objc_msgSend_fp2ret", "method_invoke_stret",
          "objc_msgSendSuper_stret", "objc_msgSendSuper2_stret", "_objc_msgForward_stret"}
MESSENGERS = SHARED | ON_X86
RESOLVER = "+[Base resolveInstanceMethod:]"


def check_steps(source):
    import gdb
    plans = {}
    for number, line in enumerate(open(source), 1):
        if found := re.search(r"; +// to: (.*)", line):
            plans[number] = found[1].replace("[", "[[]").split(", ")
            gdb.Breakpoint(f"sends.m:{number}")
    gdb.execute("run")
    checked = []
    while gdb.selected_thread():
        number = gdb.newest_frame().find_sal().line
        for name in plans[number]:
            gdb.execute("step")
            frame = gdb.newest_frame()
            assert fnmatch.fnmatchcase(frame.name(), name), (number, frame.name(), name)
            if name == "-[[]Base plain]":  # past the prologue, with its arguments in place
                assert "first line" in open(source).readlines()[frame.find_sal().line - 1]
                assert gdb.parse_and_eval("(char *)_cmd").string() == "plain"
        checked.append(number)
        if gdb.newest_frame().find_sal().line not in plans:
            gdb.execute("continue")
    assert sorted(checked) == sorted([*plans, *plans]), checked
    print("passed")


def check_backtraces(is_running, backtrace, next_instruction, resume, is_x86):
    """At every instruction of every messenger, and in the methods that a lookup calls."""
    seen = set()
    while is_running():
        names = backtrace()
        seen.add(names[0])
        assert names[names.index("send_all") + 1] == "main", names
        next_instruction() if names[0] in MESSENGERS else resume()
        while is_running() and backtrace()[0] not in MESSENGERS | {RESOLVER}:
            resume()
    # Either of two names may stand for the library's own copy.
    missed = (MESSENGERS if is_x86 else SHARED) - seen - {"_graft_msgSend", "_graft_msgSendSuper2"}
    assert not missed and RESOLVER in seen, missed
    print("passed")


def check_gdb_backtraces():
    import gdb

    def backtrace():
        names, frame = [], gdb.newest_frame()
        while frame:
            names.append(frame.name())
            frame = frame.older()
        return names

    gdb.execute("set suppress-cli-notifications on")
    gdb.execute("tbreak send_all")
    gdb.execute("run")
    is_x86 = "x86" in gdb.newest_frame().architecture().name()
    for name in MESSENGERS if is_x86 else SHARED:
        gdb.Breakpoint(f"*{name}", internal=True)
        gdb.Breakpoint(name, internal=True)  # each image's own copy too
    gdb.Breakpoint(RESOLVER, internal=True)
    gdb.execute("continue")
    check_backtraces(gdb.selected_thread, backtrace, lambda: gdb.execute("nexti"),
                     lambda: gdb.execute("continue"), is_x86)


def check_lldb_backtraces():
    import lldb
    target = lldb.debugger.GetSelectedTarget()
    lldb.debugger.SetAsync(False)
    target.BreakpointCreateByName("send_all").SetOneShot(True)
    process = target.LaunchSimple(None, None, ".")
    lldb.debugger.HandleCommand("settings set target.skip-prologue false")
    for name in MESSENGERS | {RESOLVER}:
        target.BreakpointCreateByName(name)
    process.Continue()
    thread = process.GetSelectedThread()
    check_backtraces(lambda: process.GetState() == lldb.eStateStopped,
                     lambda: [frame.GetFunctionName() for frame in thread],
                     lambda: thread.StepInstruction(True), process.Continue,
                     target.GetTriple().startswith("x86"))
