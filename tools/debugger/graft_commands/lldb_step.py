"""lldb's `step`, on a send."""

import re
from typing import Any

import lldb

from .messengers import ENTRY_POINTS, MAX_NAMELESS_STEPS, ON_THE_WAY


class StepPlan:
    """Steps through a line one instruction at a time, and through the runtime to a method.

    Whatever the runtime calls on the way, such as the lookup, runs at full speed.
    """

    name = ""  # by which lldb finds this class

    def __init__(self, plan: Any, *unused: Any) -> None:
        self.plan = plan
        self.subplan: Any = None
        self.is_done = False
        frame = self.frame()
        self.sender, self.function = frame.GetCFA(), frame.GetSymbol()
        self.line = self.place(frame)
        self.forget_call(frame)

    def forget_call(self, frame: Any) -> None:
        self.callee = frame.GetSP()  # the frame address of whatever is called from here
        self.nameless_steps = 0
        self.may_arrive = True

    def frame(self) -> Any:
        return self.plan.GetThread().GetFrameAtIndex(0)

    @staticmethod
    def place(frame: Any) -> Any:
        """None in code that has no line."""
        entry = frame.GetPCAddress().GetLineEntry()
        return entry.IsValid() and entry.GetLine() and (
            entry.GetFileSpec().fullpath, entry.GetLine()) or None

    @staticmethod
    def is_in_runtime(frame: Any) -> bool:
        library = frame.GetModule().GetFileSpec().GetFilename() or ""
        return library.startswith("libgraft") or bool(
            re.match(ENTRY_POINTS, frame.GetSymbol().GetName() or ""))

    @staticmethod
    def is_in_linkage(frame: Any) -> bool:
        """On the way into a library, where lldb loses track of the frame."""
        section = frame.GetPCAddress().GetSection().GetName() or ""
        return section.startswith(".plt") or (
            frame.GetSymbol().GetName() or "").startswith("_dl_runtime_resolve")

    def step_out(self) -> None:
        self.subplan = self.plan.QueueThreadPlanForStepOut(0, True)

    def pass_prologue(self, frame: Any) -> None:
        self.is_done = True
        function = frame.GetFunction()
        address = function.GetStartAddress()
        if function.GetPrologueByteSize() and address == frame.GetPCAddress():
            address.OffsetAddress(function.GetPrologueByteSize())
            self.subplan = self.plan.QueueThreadPlanForRunToAddress(address)

    def follow_call(self, frame: Any) -> None:
        symbol = frame.GetSymbol()
        name = symbol.GetName() or ""
        is_nameless = not name or symbol.IsSynthetic()
        self.nameless_steps += is_nameless
        if frame.GetCFA() < self.callee or self.nameless_steps > MAX_NAMELESS_STEPS:
            self.step_out()
        elif is_nameless or ON_THE_WAY.match(name):
            self.may_arrive = True
        elif self.is_in_runtime(frame):
            self.may_arrive = False  # objc_release ends in free, and objc_alloc_init in a send
        elif self.may_arrive and frame.GetFunction().IsValid():
            self.pass_prologue(frame)
        else:
            self.step_out()

    def look(self) -> None:
        frame = self.frame()
        if self.is_in_linkage(frame):
            return
        if frame.GetCFA() > self.sender:
            self.is_done = bool(self.place(frame)) and not self.is_in_runtime(frame)
            if not self.is_done:
                self.step_out()
        elif frame.GetCFA() == self.sender and frame.GetSymbol() == self.function:
            self.forget_call(frame)
            start = frame.GetPCAddress().GetLineEntry().GetStartAddress()
            self.is_done = self.place(frame) not in (None, self.line) and (
                start == frame.GetPCAddress())
        else:
            self.follow_call(frame)

    # What lldb asks of a plan.

    def explains_stop(self, event: Any) -> bool:
        return self.plan.GetThread().GetStopReason() == lldb.eStopReasonTrace

    def should_step(self) -> bool:
        return True

    def is_stale(self) -> bool:
        return bool(self.frame().GetSP() >= self.sender)

    def should_stop(self, event: Any) -> bool:
        self.subplan = None
        if not self.is_done:
            self.look()
        if self.is_done and not self.subplan:
            self.plan.SetPlanComplete(True)
            return True
        return False

    def stop_description(self, stream: Any) -> None:
        stream.Print("step in")


def step(debugger: Any, line: str, context: Any, result: Any, session: Any) -> None:
    """Step to the next line, into calls and messages. With options, it is 'thread step-in'."""
    is_ours = not line.strip() and context.GetFrame().GetLineEntry().IsValid() and (
        context.GetFrame().GetFrameID() == 0)
    debugger.GetCommandInterpreter().HandleCommand(
        f"thread step-scripted -C {StepPlan.name}" if is_ours else f"thread step-in {line}", result)
