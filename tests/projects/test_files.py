"""Files as people have them: any spelling that a Mac accepts, and damage of the usual kinds."""

import json
import unicodedata
import unittest

from harness import Checkout, printing


def decomposed(text):
    return unicodedata.normalize("NFD", text)


class Files(Checkout):
    folder_name = "Café $HOME: #1 (copy)"

    def simple(self, sources=("main.c",), **arguments):
        self.write({"main.c": printing('"fine"')})
        project = self.project()
        project.target("tool", "tool", sources, **arguments)
        return project.save()

    def test_case_and_normalization(self):
        self.write({
            "Sources/Main.c": printing('"%d", A + B + C + D', """
                #include "../HEADERS/a.h"
                #include "b.H"
                #include "ÉTÉ.h"
                #include <Sub/Crème.h>
                #include <OBJC/objc.h>"""),
            "Headers/A.h": "#define A 1",
            "Headers/B.h": "#define B 20",
            decomposed("Headers/été.h"): "#define C 300",
            decomposed("Include dir/sub/crème.h"): "#define D 4000",
        })
        project = self.project()
        project.target("tool", "tool", ["sources/main.c"], headers=["headers/b.h", "Headers/été.h"],
                       settings={"HEADER_SEARCH_PATHS": '"$(SRCROOT)/include DIR"'})
        project.save()
        self.assert_prints("4321")
        self.assertNotIn("Compiling", self.graft("build"))

    def test_line_ends_and_byte_order_marks(self):
        file = self.simple(xcconfig="a.xcconfig")
        text = file.read_text().replace("\n", "\r\n")
        for encoding in "utf-8-sig", "utf-16":
            value = f"é{len(encoding)}"
            self.write({
                "main.c": printing("TEXT"),
                "a.xcconfig": f'OTHER_CFLAGS = -DTEXT=\\"{value}\\"\r\n'.encode(encoding),
            })
            file.write_bytes(text.encode(encoding))
            self.assert_prints(value)

    def test_text_stays_text(self):
        name = "a $b;`touch x`|&'.c"
        text = "$HOME; `touch x` | <&> 100% #"
        self.write({name: printing('"%s", TEXT'), "<a & b>.txt": "kept"})
        project = self.project()
        project.target("tool", "tool", [name],
                       settings={"GCC_PREPROCESSOR_DEFINITIONS": f"'TEXT=\"{text}\"'"})
        project.target("<R & D>", "bundle", resources=["<a & b>.txt"])
        project.save()
        self.assert_prints(text, "--target", "tool", "--target", "<R & D>")
        self.assertEqual(list(self.scratch.rglob("x")), [])
        bundle = self.product("<R & D>")
        self.assertEqual((bundle / "<a & b>.txt").read_text(), "kept")
        self.assertIn("&lt;R &amp; D&gt;", (bundle / "Info.plist").read_text())
        (entry,) = json.loads((bundle.parents[1] / "compile_commands.json").read_text())
        self.assertIn(f'TEXT="{text}"', entry["arguments"])

    def test_nothing_is_written_outside_the_build_folder(self):
        self.simple(settings={"PRODUCT_NAME": "../../../escaped"})
        self.assert_refuses("is not the name of a file")
        project = self.project()
        copy = project.phase("PBXCopyFilesBuildPhase", ["main.c"], dstSubfolderSpec=16,
                             dstPath="../../../../..")
        project.target("tool", "tool", ["main.c"], last=[copy])
        project.save()
        self.assert_refuses("outside the build folder")

    def test_merge_conflict(self):
        file = self.simple()
        lines = file.read_text().splitlines(True)
        file.write_text("".join([*lines[:9], "<<<<<<< HEAD\n=======\n>>>>>>> other\n", *lines[9:]]))
        self.assert_refuses("App.xcodeproj/project.pbxproj:10: this is the marker of a merge conf")

    def test_missing_file(self):
        file = self.simple(["main.c", "Gone.c"])
        line = self.line_of(file, "path = Gone.c") - 2
        self.assert_refuses(f"project.pbxproj:{line}: Gone.c is missing")
        self.assert_prints("fine", "--exclude", "Gone.c")

    def test_damaged_project(self):
        file = self.simple()
        whole = file.read_text()
        for text, message in {
            whole[:500]: "project.pbxproj: this is not a property list",
            "": "project.pbxproj: ",
            "{ objects = (); rootObject = {}; }": "has no PBXProject",
            "{a = " + "(" * 100000: "project.pbxproj: this is not a property list",
        }.items():
            with self.subTest(message):
                file.write_text(text)
                self.assert_refuses(message)
        with file.open("wb") as stream:
            stream.truncate(65 << 20)
        self.assert_refuses("larger than the limit of 64 MiB")

    def test_groups_in_a_ring_or_too_deep(self):
        project = self.project()
        children = []
        children.append(project.file("ring", isa="PBXGroup", children=children))
        project.save()
        self.assert_refuses(r"pbxproj:\d+: this group contains itself")
        children.clear()
        for _ in range(70):
            inner = []
            children.append(project.add("PBXGroup", children=inner))
            children = inner
        project.save()
        self.assert_refuses("groups are nested deeper than the limit of 64")


if __name__ == "__main__":
    unittest.main()
