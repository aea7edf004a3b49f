"""What dump shows of parts/zoo.m, as text and as JSON. The values follow from that source."""

import json
import re

from forge import Forge
from harness import PARTS, ROOT, Test, by_name, graft, images, macho, macho_base, main


class Dump(Test):
    @classmethod
    def setUpClass(cls):
        cls.zoo = macho("zoo", ["zoo"], macho_base())

    def test_text(self):
        text = re.sub(r"0x[0-9a-f]+", "ADDRESS", graft("dump", self.zoo))
        self.assertEqual(text, (PARTS / "zoo.txt").read_text())

    def test_json_keeps_format_1(self):
        text = graft("dump", "--json", self.zoo)
        self.assertRegex(text, r'\A{"format": 1, "images": \[{"arch": "arm64", '
                               r'"classes": \[{"name": "Zebra", ')
        self.assertEqual(json.loads(re.sub(r"0x[0-9a-f]+", "ADDRESS", text)),
                         json.loads((PARTS / "zoo.json").read_text()))

    def test_every_key_is_documented(self):
        page = (ROOT / "docs/inspector.md").read_text()
        for key in set(re.findall(r'"(\w+)": ', graft("dump", "--json", self.zoo))):
            self.assertIn(f"`{key}`", page)

    def test_class_narrows(self):
        def names(name):
            image, = images("--class", name, self.zoo)
            return [list(by_name(image[key])) for key in ("classes", "categories", "protocols")]

        self.assertEqual(names("Foal"), [["Foal"], [], []])
        self.assertEqual(names("Animal"), [[], ["Feeding"], []])
        self.assert_refused("zoo: no class named Okapi", "dump", "--class", "Okapi", self.zoo)

    def test_several_files_each_once(self):
        self.assertEqual([image["path"] for image in images(self.zoo, macho_base(), "./zoo")],
                         [self.zoo, macho_base()])

    def test_root_class(self):
        root = by_name(images(macho_base())[0]["classes"])["Root"]
        self.assertEqual((root["root"], root["superclass"]), (True, None))
        self.assertEqual((root["metaclass"]["superclass"], root["metaclass"]["isa"]),
                         ("Root", "Root"))

    def test_swift(self):
        forge = Forge()
        forge.add_class("_TtC5Zebra4Foal", swift=True, ivars=[("age", "")])
        forge.add_class("_TtCs4Task", swift=True)
        forge.add_class("_TtC5Zebra9Short")
        forge.add_protocol("_TtP5Zebra4Herd_")
        forge.add_category("Late", forge.struct(1, 0))  # a stub for a class made at run time
        image, = images(forge.link("swift.so"))
        self.assertEqual([(cls["swift"], cls["swift_name"]) for cls in image["classes"]],
                         [(True, "Zebra.Foal"), (True, "Swift.Task"), (False, None)])
        self.assertEqual(image["classes"][0]["ivars"][0]["type"], "?")
        self.assertEqual(image["protocols"][0]["swift_name"], "Zebra.Herd")
        self.assertIsNone(image["categories"][0]["class"])
        self.assertIn("class _TtC5Zebra4Foal\n", graft("dump", "--class=Zebra.Foal", "swift.so"))

    def test_types(self):
        expected = {
            "r*": "const char *",
            "^^i": "int **",
            "[2^[3f]]": "float (*[2])[3]",
            "Ai": "_Atomic(int)",
            "jd": "_Complex double",
            '@"A<B><C>"': "A<B, C> *",
            "@?<i@?d@?<v@?>>": "int (^)(double, void (^)(void))",
            '{?="a"@"b"i}': "struct { id a; int b; }",
            '{?="a"@"B""c"b3}': "struct { B *a; unsigned int c : 3; }",
            "^{pair<int, void (*)(int)>=i^?}": "struct pair<int, void (*)(int)> *",
            "(Either=if)": "union Either",
            "{Open=i": "?",
            "^" * 63 + "i": "int " + "*" * 63,
            "^" * 64 + "i": "?",
            "[1" * 100000: "?",
        }
        forge = Forge()
        forge.add_class("Types", ivars=[("ivar", encoding) for encoding in expected])
        ivars = images(forge.link("types.so"))[0]["classes"][0]["ivars"]
        self.assertEqual({ivar["encoding"]: ivar["type"] for ivar in ivars}, expected)


main()
