"""gdb's `step`, on a send."""

import re
from typing import Any, List

import gdb

from .messengers import ENTRY_POINTS, MAX_NAMELESS_STEPS, ON_THE_WAY

MESSENGERS = ("objc_msgSend", "objc_msgSend_stret", "objc_msgSend_fpret", "objc_msgSend_fp2ret",
              "objc_msgSendSuper", "objc_msgSendSuper_stret", "objc_msgSendSuper2",
              "objc_msgSendSuper2_stret", "_graft_msgSend", "method_invoke", "method_invoke_stret")
BRANCH = re.compile(r"(j\w+|call|ret|b|b\.\w+|bl|blr|br|[ct]bn?z)\b")

MAX_RETURNS_IN_A_STEP = 16


class Stepper:
    """Makes `step` on a send stop in the method.

    Alone, gdb steps over a messenger. So for the length of a step, each has a silent breakpoint.
    From there we follow the message one instruction at a time, which finds the right method
    whatever resolvers and +initialize do on the way.
    """

    def __init__(self) -> None:
        self.traps: List[Any] = []
        self.senders: List[Any] = []
        self.in_messenger = False
        self.interrupted = False
        gdb.events.stop.connect(self.note_stop)

    def note_stop(self, event: Any) -> None:
        self.disarm()  # a step that ends in an error runs no hook
        if hasattr(event, "stop_signal") or any(
                point.visible for point in getattr(event, "breakpoints", ()) if point.is_valid()):
            self.interrupted = True

    @staticmethod
    def sender() -> Any:
        frame = gdb.newest_frame().older()
        while frame and frame.type() == gdb.TAILCALL_FRAME:
            frame = frame.older()
        return frame

    def is_our_send(self) -> bool:
        self.in_messenger = self.sender() in self.senders
        return self.in_messenger

    def set_traps(self) -> None:
        """gdb keeps them up to date as libraries come and go."""
        stepper = self

        class Trap(gdb.Breakpoint):
            def stop(self) -> bool:
                return stepper.is_our_send()

        for name in MESSENGERS:
            try:
                gdb.decode_line(name)
            except gdb.error:
                continue
            self.traps.append(Trap(function=name, internal=True))
            self.traps[-1].silent = True

    def arm(self) -> None:
        self.in_messenger = self.interrupted = False
        self.senders = []
        frame = gdb.newest_frame() if gdb.selected_thread() else None
        while frame and len(self.senders) < MAX_RETURNS_IN_A_STEP:
            self.senders.append(frame)
            frame = frame.older()
        if self.senders and not self.traps:
            self.set_traps()
        for trap in self.traps:
            trap.enabled = True

    def disarm(self) -> None:
        self.senders = []
        for trap in self.traps:
            trap.enabled = False

    def run_quietly(self, command: str) -> bool:
        """False if the program ended, or something else stopped it."""
        with gdb.with_parameter("suppress-cli-notifications", True):
            gdb.execute(command)
        return bool(gdb.selected_thread()) and not self.interrupted

    def pass_prologue(self, frame: Any) -> None:
        end = frame.find_sal().last
        if end is not None and end + 1 < frame.block().end:
            code = frame.architecture().disassemble(frame.pc(), end)
            if not any(BRANCH.match(instruction["asm"]) for instruction in code):
                self.run_quietly(f"nexti {len(code)}")

    def follow_message(self) -> bool:
        """From a messenger to where the step ends. False if it has yet to finish its line."""
        sender = self.sender()
        line, nameless_steps = sender.find_sal().line, 0
        while nameless_steps < MAX_NAMELESS_STEPS:
            name = gdb.newest_frame().name()
            if name and not ON_THE_WAY.match(name):
                break
            nameless_steps += not name
            if not self.run_quietly("nexti"):
                return True

        frame = gdb.newest_frame()
        if frame != sender and frame.function() and frame.find_sal().line:
            self.pass_prologue(frame)
            return True
        if frame != sender and not self.run_quietly("finish"):
            return True
        place = gdb.newest_frame().find_sal()
        return bool(place.pc == gdb.newest_frame().pc() and place.line not in (0, line))

    def finish_step(self) -> None:
        self.disarm()
        while self.in_messenger and not self.interrupted:
            self.in_messenger = False
            if self.follow_message():
                gdb.execute("frame" if gdb.selected_thread() else "info program")
                return
            self.arm()
            gdb.execute("step")  # gdb runs no hooks from within a hook
            self.disarm()


def teach_gdb_to_step() -> Stepper:
    with gdb.with_parameter("confirm", False):
        gdb.execute("define hook-step\npython graft_stepper.arm()\nend")
        gdb.execute("define hookpost-step\npython graft_stepper.finish_step()\nend")
    # Where the runtime has debug information, a step would stop in objc_alloc or objc_retain.
    gdb.execute(f"skip -rfunction '{ENTRY_POINTS}'", to_string=True)
    return Stepper()
