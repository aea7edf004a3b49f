"""Turns the Objective-C in an expression into C, which both debuggers can evaluate.

gdb 13 crashes on a send, and lldb on Linux knows neither classes nor string literals. So each
receiver is evaluated here, from the inside out, and its send becomes a call of the messenger with
the types that the method has.
"""

import re
from typing import Callable, List, NamedTuple, Optional

from .memory import WORD_MASK, Error
from .runtime import Runtime

TOKEN = re.compile(r"""\s*(@?"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|@?\.?\d(?:[eE][-+]|[\w.])*"""
                   r"|@?[\w$]+|->|::|\+\+|--|<<=?|>>=?|&&|\|\||[-+*/%&|^<>=!]=|\S)")
NAME = re.compile(r"[A-Za-z_$][\w$]*")
CONSTANTS = {"nil": "0", "Nil": "0", "NULL": "0", "YES": "1", "NO": "0"}
SCALARS = {"c": "signed char", "C": "unsigned char", "s": "short", "S": "unsigned short",
           "i": "int", "I": "unsigned int", "l": "int", "L": "unsigned int", "q": "long",
           "Q": "unsigned long", "f": "float", "d": "double", "D": "long double",
           "B": "unsigned char", "v": "void", "*": "char *", ":": "char *"}
ID = "void *"
LARGEST_RESULT_IN_REGISTERS = 16


class Value(NamedTuple):
    text: str  # as the debugger prints it
    name: str  # an expression that gives the value again, and runs nothing
    bits: Optional[int]  # of a pointer or an integer
    is_real: bool
    is_pointer: bool
    may_be_object: bool  # it points at a struct, or at nothing in particular


# What a debugger provides. It may run code, and raises Error.
Evaluator = Callable[[str], Value]


def c_types(encoding: str) -> List[str]:
    """The result and the arguments of a method."""
    types, depth, is_pointer = [], 0, False
    for part in re.findall(r'@(?:\?|"[^"]*")?|[{(][^={}()]*|\D', encoding):
        if not depth and part not in "rnNoORVA+-":
            if not is_pointer:
                kind = {"{": "struct ", "(": "union "}.get(part[0])
                types.append(kind + part[1:] if kind else SCALARS.get(part, ID))
            is_pointer = part == "^"
        depth += (part[0] in "{([<") - (part in "})]>")
    return types


def quoted(text: str) -> str:
    return f'"{text}"'


class Sender:
    """Writes and makes calls of the runtime."""

    def __init__(self, runtime: Runtime, evaluate: Evaluator) -> None:
        self.runtime = runtime
        self.evaluate = evaluate

    def call(self, function: str, *arguments: str) -> str:
        """Of a function that takes and returns pointers."""
        parameters = ", ".join([ID] * len(arguments))
        words = ", ".join(f"({ID})({argument})" for argument in arguments)
        return f"(({ID} (*)({parameters})){self.runtime.map[function]:#x})({words})"

    def bits(self, expression: str) -> int:
        bits = self.evaluate(expression).bits
        if bits is None:
            raise Error(f"{expression} is not an object")
        return bits & WORD_MASK

    def text(self, expression: str) -> str:
        return self.runtime.text(self.bits(expression), whole=True).decode(errors="replace")

    def selector(self, name: str) -> str:
        return self.call("sel_registerName", quoted(name))

    def class_of(self, receiver: int) -> int:
        """0 unless it is an object."""
        try:
            cls = self.runtime.class_of(receiver)
        except Error:
            return 0
        return cls if self.runtime.is_known(cls) else 0

    def method_types(self, cls: int, selector: str) -> str:
        method = self.call("class_getInstanceMethod", hex(cls), self.selector(selector))
        return self.text(self.call("method_getTypeEncoding", method))

    def forwarded_types(self, receiver: int, selector: str) -> str:
        """For a message that has no method. Sending one that nothing takes would abort."""
        cls = self.class_of(receiver)
        name = self.selector(selector)
        if self.method_types(cls, "forwardingTargetForSelector:"):
            target = self.bits(self.send(receiver, "forwardingTargetForSelector:", name))
            if target and target != receiver:
                return self.types(target, selector)
        if self.has_foundation() and self.method_types(cls, "methodSignatureForSelector:"):
            signature = self.bits(self.send(receiver, "methodSignatureForSelector:", name))
            if signature:
                count = self.bits(self.send(signature, "numberOfArguments"))
                return self.text(self.send(signature, "methodReturnType")) + "".join(
                    self.text(self.send(signature, "getArgumentTypeAtIndex:", str(index)))
                    for index in range(count))
        raise Error(f"{self.runtime.name(cls)} does not respond to {selector}")

    def types(self, receiver: int, selector: str) -> str:
        cls = self.class_of(receiver)
        if not cls:
            raise Error(f"{receiver:#x} is not an object")
        return self.method_types(cls, selector) or self.forwarded_types(receiver, selector)

    def send(self, receiver: int, selector: str, *arguments: str) -> str:
        """The call that makes the send."""
        if not receiver:
            return f"(({ID})0)"
        result, _, _, *parameters = c_types(self.types(receiver, selector))
        messenger = self.runtime.map["_graft_msgSend"]
        if result.startswith(("struct ", "union ")) and (
                self.bits(f"sizeof({result})") > LARGEST_RESULT_IN_REGISTERS):
            messenger = self.runtime.map.get("objc_msgSend_stret", messenger)
        words = [f"({kind})({word})" for kind, word in zip(parameters, arguments)]
        if len(arguments) > len(parameters):
            words += arguments[len(parameters):]
            parameters.append("...")
        function = f"(({result} (*)({', '.join([ID, ID, *parameters])})){messenger:#x})"
        return f"{function}({', '.join([f'({ID}){receiver:#x}', self.selector(selector), *words])})"

    def has_foundation(self) -> bool:
        return bool(self.runtime.find_class(b"NSString"))

    def literal(self, cls: str, selector: str, argument: str) -> str:
        if not self.has_foundation():
            raise Error("a literal needs Foundation, which this program has not loaded")
        return self.send(self.runtime.find_class(cls.encode()), selector, argument)

    def getter(self, receiver: int, name: str) -> str:
        found = self.call("class_getProperty", hex(self.class_of(receiver)), quoted(name))
        attributes = self.bits(found) and self.text(self.call("property_getAttributes", found))
        custom = re.search(r",G([^,]+)", attributes or "")
        return self.send(receiver, custom[1] if custom else name)

    def description(self, receiver: int) -> str:
        """Without Foundation there are no strings, and so no descriptions."""
        cls = self.class_of(receiver)
        for selector in ("debugDescription", "description") if self.has_foundation() else ():
            if self.method_types(cls, selector):
                string = self.bits(self.send(receiver, selector))
                if string:
                    return self.text(self.send(string, "UTF8String"))
        if self.runtime.is_meta(cls):
            return self.runtime.name(receiver)
        return f"<{self.runtime.name(cls)}: {receiver:#x}>"


class Translator:
    """Knows just enough of C to find the sends. The debugger judges the rest."""

    def __init__(self, sender: Sender, expression: str) -> None:
        self.sender = sender
        self.tokens = TOKEN.findall(expression)

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[ahead] if ahead < len(self.tokens) else ""

    def take(self, expected: str = "") -> str:
        if not self.tokens or expected not in ("", self.peek()):
            raise Error(f"expected '{expected}' before '{self.peek()}'" if self.tokens
                        else "the expression ends too soon")
        return self.tokens.pop(0)

    def translate(self) -> str:
        text = self.expression()
        if self.tokens:
            raise Error(f"'{self.peek()}' is out of place")
        return text

    def expression(self, in_send: bool = False) -> str:
        """In a send it ends at a comma, and at a name that follows an operand."""
        parts, has_operand, open_conditions = [], False, 0
        while self.peek() not in ("", ")", "]"):
            token = self.peek()
            if in_send and has_operand and not open_conditions and (
                    token in ",:" or NAME.fullmatch(token)):
                break
            open_conditions += (token == "?") - (token == ":")
            has_operand = bool(re.match(r"""[\w$@"'[(]|\.\d""", token))
            if token == "(" and self.is_cast():
                parts.append(self.cast())
                has_operand = False
            else:
                parts.append(self.postfix(self.primary()) if has_operand else self.take())
        return " ".join(parts)

    def is_cast(self) -> bool:
        """Names and stars in parentheses, with an operand behind them."""
        end = 1
        while NAME.fullmatch(self.peek(end)) or self.peek(end) == "*":
            end += 1
        if end == 1 or self.peek(end) != ")" or self.peek(1) == "*":
            return False
        is_type = self.peek(end - 1) == "*" or self.peek(end - 1) in (
            "id", "Class", "SEL", "BOOL", "char", "short", "int", "long", "float", "double")
        # A name may be a selector.
        return is_type or bool(re.match(r"""[\d@"'[(]""", self.peek(end + 1)))

    def cast(self) -> str:
        words = [self.take() for _ in range(self.tokens.index(")") + 1)]
        # The debug information need not have these types.
        is_class = words[2:] == ["*", ")"] and self.sender.runtime.find_class(words[1].encode())
        if words[1] in ("id", "Class") and len(words) == 3 or is_class and "->" not in self.tokens:
            return f"({ID})"
        return " ".join(words)

    def primary(self) -> str:
        token = self.take()
        if token == "[":
            return self.message()
        if token == "(":
            return "(" + self.expression() + self.take(")")
        if token[0] == "@":
            return self.literal(token[1:])
        cls = self.peek() != "*" and self.sender.runtime.find_class(token.encode())
        return f"(({ID}){cls:#x})" if cls else CONSTANTS.get(token, token)

    def postfix(self, text: str) -> str:
        while self.peek() in ("(", "[", ".", "->"):
            token = self.take()
            if token == "(":
                text += "(" + self.expression() + self.take(")")
            elif token == "->":
                text += "->" + self.take()
            else:
                text = self.member(text) if token == "." else self.subscript(text)
        return text

    def member(self, text: str) -> str:
        """A dot after a pointer is a getter."""
        value, name = self.sender.evaluate(text), self.take()
        if value.is_pointer:
            return self.sender.getter(self.sender.bits(value.name), name)
        return f"{value.name}.{name}"

    def subscript(self, text: str) -> str:
        value, index = self.sender.evaluate(text), self.expression()
        self.take("]")
        if not value.may_be_object or not self.sender.class_of(value.bits or 0):
            return f"{value.name}[{index}]"
        key = self.sender.evaluate(index)
        kind = "objectForKeyedSubscript:" if key.is_pointer else "objectAtIndexedSubscript:"
        return self.sender.send(self.sender.bits(value.name), kind, key.name)

    def message(self) -> str:
        if self.peek() == "super":
            raise Error("a message cannot be sent to super here")
        receiver = self.sender.bits(self.expression(in_send=True))
        selector, arguments = "" if self.peek() == ":" else self.take(), []
        while self.peek() == ":":
            selector += self.take()
            arguments.append(self.expression(in_send=True))
            if self.peek(1) == ":":
                selector += self.take()
        while self.peek() == ",":
            self.take()
            arguments.append(self.expression(in_send=True))
        self.take("]")
        return self.sender.send(receiver, selector, *arguments)

    def literal(self, text: str) -> str:
        if text == "selector":
            self.take("(")
            name = "".join(iter(self.take, ")"))
            return self.sender.selector(name)
        if text.startswith('"'):
            return self.sender.literal("NSString", "stringWithUTF8String:", text)
        if text in ("YES", "NO"):
            return self.sender.literal("NSNumber", "numberWithBool:", CONSTANTS[text])
        if not text and self.peek() == "(":
            text = self.primary()
        elif not re.match(r"[\d.]", text):
            raise Error("of the literals, only strings, numbers and @selector can be typed here")
        number = self.sender.evaluate(text)
        if number.is_real:
            return self.sender.literal("NSNumber", "numberWithDouble:", number.name)
        return self.sender.literal("NSNumber", "numberWithLongLong:", number.name)


def print_object(runtime: Runtime, evaluate: Evaluator, expression: str) -> str:
    """An object's description, and any other value as it is."""
    sender = Sender(runtime, evaluate)
    value = evaluate(Translator(sender, expression).translate())
    if value.bits is None:
        return value.text
    bits = value.bits & WORD_MASK
    if value.is_pointer and not bits:
        return "nil"
    # Half of all numbers look like tagged pointers, and so do half of all C strings.
    may_be_tagged = value.may_be_object or expression.startswith("0x")
    if (may_be_tagged or not runtime.is_tagged(bits)) and sender.class_of(bits):
        return sender.description(bits)
    return value.text
