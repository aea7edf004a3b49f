"""Whatever bytes a name holds, it stays text in each kind of output."""

import functools
import unicodedata
from xml.etree import ElementTree

from forge import Forge
from harness import Test, graft, images, main, run

NAMES = ["\x1b[2J\x07", "two\nlines\r", "back\\", 'quote" ]; x [label="', "*/ @end\n#error", "??/",
         "<b>&amp;\\N", "%s%n", "\u202eright\u009b", "größe", "", "é" * 20000]


@functools.cache
def library():
    forge = Forge()
    for name in [*NAMES, b"\xff\xc0"]:
        text = name if isinstance(name, bytes) else name.encode()
        members = {"methods": [(name, "v@:"), ("run:", b"v@:{%s=i}" % text)],
                   "properties": [(name, b'T@"%s",G%s,V%s' % (text, text, text))]}
        protocol = forge.add_protocol(name, **members)
        cls = forge.add_class(name, ivars=[(name, name)], protocols=[protocol], **members)
        forge.add_category(name, cls, **members)
    return forge.link("odd\x1b\n.so")


class Names(Test):
    def test_no_control_reaches_the_terminal(self):
        outputs = [graft(*command, library())
                   for command in (["dump"], ["dump", "--json"], ["headers"], ["graph"])]
        for output in [*outputs, graft("check", library(), status=1)]:
            self.assertEqual({character for character in output
                              if unicodedata.category(character).startswith("C")}, {"\n"})
        self.assertIn("class two\\x0alines\\x0d <", outputs[0])
        self.assertIn("class größe <", outputs[0])
        self.assert_refused("odd\\x1b\\x0a.so: no class named \\x07",
                            "dump", "--class=\a", library())

    def test_json_keeps_them(self):
        self.assertEqual([cls["name"] for cls in images(library())[0]["classes"]],
                         [*NAMES, "\\xff\\xc0"])

    def test_headers_compile(self):
        self.assert_compiles(graft("headers", library()), "-std=c11")

    def test_the_graph_draws_them(self):
        picture = ElementTree.fromstring(run("dot", "-Tsvg", text=graft("graph", library())))
        texts = {element.text for element in picture.iter("{http://www.w3.org/2000/svg}text")}
        for name in ["back\\", 'quote" ]; x [label="', "<b>&amp;\\N", "é" * 100 + "..."]:
            self.assertIn(name, texts)


class Depth(Test):
    def test_a_hierarchy_20000_deep(self):
        forge = Forge()
        for level in range(20000, 0, -1):  # subclasses first
            forge.add_class(f"C{level}", f"c{level - 1}" if level > 1 else 0, label=f"c{level}",
                            ivars=[("_own", "i")])
        path = forge.link("deep.so")
        self.assertEqual(graft("dump", path).count("\nclass "), 20000)
        self.assertEqual(graft("check", path), "")
        self.assertEqual(graft("graph", path).count(" -> "), 4 * 20000 - 1)
        header = graft("headers", path)
        self.assertLess(header.index("@interface C1 "), header.index("@interface C20000 : C19999"))

    def test_properties_of_categories_on_every_level(self):
        forge = Forge()
        for level in range(1, 10001):
            forge.add_class(f"C{level}", f"c{level - 1}" if level > 1 else 0, label=f"c{level}",
                            methods=[(f"m{level}", "i@:")])
            # Its getter is inherited from halfway up.
            inherited = (f"m{(level + 1) // 2}", "Ti,R")
            forge.add_category("More", f"c{level}", properties=[inherited])
        forge.add_class("Aside", "c7", label="aside")
        forge.add_category("More", "aside", properties=[("m7", "Ti,R"), ("m8", "Ti,R")])
        self.assertEqual(graft("check", forge.link("levels.so"), status=1),
                         "levels.so: property m8 of Aside (More) has no -m8\n")


main()
