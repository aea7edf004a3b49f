"""Xcode's targets: their kinds, their dependencies, their headers, and which are chosen."""

import json
import unittest

from harness import Checkout, printing


class Targets(Checkout):
    def test_libraries_of_each_kind_and_of_another_project(self):
        self.write({
            "Kit/Kit.h": "int kit(void);\n",
            "Kit/deep/Inner.h": "#define INNER 100\n",
            "Kit/kit.c": '#include <Kit/Kit.h>\n#include "Inner.h"\n'
                         'int kit(void) { return INNER; }',
            "Vendor/far.h": "int far(void);\n",
            "Vendor/far.c": "int far(void) { return 20; }",
            "shared.cpp": 'extern "C" int shared() { return *new int(3); }',
            "main.c": printing('"%d", kit() + far() + shared()',
                               "#include <Kit/Kit.h>\n#include <far/far.h>\nint shared(void);"),
        })
        vendor = self.project("Vendor/Vendor.xcodeproj")
        far = vendor.target("far", "library.static", ["far.c"], last=[
            vendor.phase("PBXCopyFilesBuildPhase", ["far.h"], dstSubfolderSpec=16,
                         dstPath="Other")])
        vendor.save()
        project = self.project()
        project.file("Kit/deep/Inner.h")
        kit = project.target("Kit", "framework", ["Kit/kit.c"], public=["Kit/Kit.h"])
        shared = project.target("shared", "library.dynamic", ["shared.cpp"])
        project.target("tool", "tool", ["main.c"],
                       links=[kit, shared, project.product_of(vendor, far)])
        project.save()
        before = sorted(self.folder.rglob("*"))
        self.assertRegex(self.assert_prints("123"), r"\[\d+/8\] Compiling main.c")
        self.assertEqual(sorted(self.folder.rglob("*")), before)
        self.assertTrue((self.product("Kit") / "Headers/Kit.h").is_file())
        database = json.loads(
            (self.product("tool").parents[1] / "compile_commands.json").read_text())
        self.assertEqual(len(database), 4)
        self.assertIn(str(self.folder / "main.c"), [entry["file"] for entry in database])

        self.assertNotIn("Compiling", self.graft("build"))
        self.write({"Kit/deep/Inner.h": "#define INNER 4000\n"})
        self.assertEqual(self.assert_prints("4023").count("Compiling"), 1)

    def test_workspace_finds_a_product_in_another_project(self):
        self.write({
            "Libraries/Kit/kit.c": "int kit(void) { return 7; }",
            "main.c": printing('"%d", kit()', "int kit(void);"),
            "All.xcworkspace/contents.xcworkspacedata": """<?xml version="1.0" encoding="UTF-8"?>
                <Workspace version="1.0"><FileRef location="container:App.xcodeproj"/>
                <Group location="group:Libraries"><FileRef location="group:Kit/Kit.xcodeproj"/>
                </Group>
                </Workspace>""",
        })
        kit = self.project("Libraries/Kit/Kit.xcodeproj")
        kit.target("Kit", "framework", ["kit.c"])
        kit.save()
        project = self.project()
        project.target("tool", "tool", ["main.c"],
                       links=[project.file("Kit.framework", "BUILT_PRODUCTS_DIR")])
        project.save()
        self.assert_prints("7", "All.xcworkspace")
        self.assertIn("Built Kit", self.stdout)

    def test_mac_is_preferred_and_ios_serves_alone(self):
        self.write({"a.c": "int a;", "b.c": "int b;"})
        project = self.project(settings={"SDKROOT": "iphoneos"})
        project.target("A iOS", "framework", ["a.c"])
        project.target("A Mac", "framework", ["a.c"], settings={"SDKROOT": "macosx"})
        project.target("B tv", "framework", ["b.c"], settings={"SDKROOT": "appletvos"})
        project.target("B", "framework", ["b.c"])
        project.save()
        self.assertIn("building A Mac (macOS), B (iOS), from App.xcodeproj", self.graft("build"))
        self.graft("build", "--list")
        self.assertIn("    A iOS (framework, iOS, 1 source)\n  * A Mac (", self.stdout)
        self.assertIn("Built A iOS", self.graft("build", "--target", "A iOS"))
        self.assert_refuses("has the target Z", "--target", "Z")

    def test_synchronized_folder(self):
        self.write({
            "Kit/Kit.h": "int one(void), two(void);",
            "Kit/one.c": "int one(void) { return ONE; }",
            "Kit/more/two.c": '#include "Kit.h"\nint two(void) { return 2; }',
            "Kit/more/words.txt": "words",
            "Kit/fr.lproj/Main.strings": "a = b;",
            "Kit/main.c": printing('"%d", one() + two()', "#include <Kit/Kit.h>"),
        })
        project = self.project()
        exceptions = []
        folder = project.file("Kit", isa="PBXFileSystemSynchronizedRootGroup",
                              exceptions=exceptions)
        kit = project.target("Kit", "framework", fileSystemSynchronizedGroups=[folder])
        tool = project.target("tool", "tool", links=[kit])
        isa = "PBXFileSystemSynchronizedBuildFileExceptionSet"
        exceptions += [
            project.add(isa, target=kit, membershipExceptions=["main.c"], publicHeaders=["Kit.h"],
                        additionalCompilerFlagsByRelativePath={"one.c": "-DONE=10"}),
            project.add(isa, target=tool, membershipExceptions=["main.c"]),
        ]
        project.save()
        self.assert_prints("12")
        resources = self.product("Kit") / "Resources"
        self.assertEqual((resources / "words.txt").read_text(), "words")
        self.assertTrue((resources / "fr.lproj/Main.strings").is_file())

        (self.folder / "Kit/more/words.txt").unlink()
        self.write({"Kit/more/new.c": "int new;"})
        self.assertIn("Compiling Kit/more/new.c", self.graft("build"))
        self.assertFalse((resources / "words.txt").exists())

    def test_modules_generated_and_given(self):
        self.write({
            "A.h": "int a(void);", "a.m": '#import "A.h"\nint a(void) { return 1; }',
            "Odd.h": "int b(void);", "b.m": "int b(void) { return 2; }",
            "B.modulemap": 'framework module B { umbrella header "Odd.h" export * }',
            "main.m": printing('"%d%d", a(), b()', '@import A;\n@import B;\n#import "A.h"'),
        })
        project = self.project(settings={"CLANG_ENABLE_MODULES": "YES", "DEFINES_MODULE": "YES"})
        project.target("A", "framework", ["a.m"], public=["A.h"])
        project.target("B", "framework", ["b.m"], public=["Odd.h"],
                       settings={"MODULEMAP_FILE": "B.modulemap"})
        project.target("tool", "tool", ["main.m"])
        project.save()
        self.assert_prints("12", "--target", "tool")

    def test_modules_of_the_sdks_c_libraries(self):
        self.write({"main.m": printing('"%d %lx", xmlStrlen((xmlChar *)"ab"), crc32(0, "a", 1)',
                                       "@import libxml2.xpath;\n@import zlib;")})
        project = self.project(settings={"CLANG_ENABLE_MODULES": "YES"})
        project.target("tool", "tool", ["main.m"])
        project.save()
        self.assert_prints("2 e8b7be43")

    def test_categories_of_a_static_library_and_arc_by_file(self):
        root = "#import <objc/NSObject.h>\n@interface NSObject (Arc)\n+ (int)arc;\n@end\n"
        self.write({
            "arc.m": root + "@implementation NSObject (Arc)\n"
                            "+ (int)arc { return __has_feature(objc_arc); }\n@end",
            "main.m": printing('"%d%d", [NSObject arc], __has_feature(objc_arc)', root),
        })
        project = self.project(settings={"CLANG_ENABLE_OBJC_ARC": "YES"})
        library = project.target("arc", "library.static", ["arc.m"])
        project.target("tool", "tool", [("main.m", {"COMPILER_FLAGS": "-fno-objc-arc"})],
                       links=[library], settings={"OTHER_LDFLAGS": "-ObjC -dead_strip"})
        project.save()
        self.assert_prints("10")

    def test_scripts_run_only_on_request(self):
        self.write({"main.c": printing("MADE", '#include "made.h"')})
        project = self.project()
        text = 'echo "#define MADE \\"$TARGET_NAME $CONFIGURATION\\"" >"$SCRIPT_OUTPUT_FILE_0"'
        project.target("tool", "tool", ["main.c"],
                       first=[project.script("Make", text, ["$(DERIVED_FILE_DIR)/made.h"])],
                       last=[project.script("After", '"$BUILT_PRODUCTS_DIR/tool" >ran')])
        project.save()
        self.assert_refuses("its script 'Make' runs only with --run-scripts")
        self.assertFalse((self.folder / "ran").exists())
        self.assert_prints("tool Debug", "--run-scripts")
        self.assertEqual((self.folder / "ran").read_text(), "tool Debug")

    def test_launcher_and_build_folder(self):
        self.write({"main.c": printing('"x"'), "launch": '#!/bin/sh\ntouch "$0.ran"\nexec "$@"\n'})
        (self.folder / "launch").chmod(0o755)
        project = self.project()
        project.target("tool", "tool", ["main.c"])
        project.save()
        self.assert_prints("x", "--launcher", str(self.folder / "launch"), "--build-dir", "out")
        self.assertTrue((self.folder / "launch.ran").exists())
        self.assertEqual(self.product("tool"), self.folder / "out/Debug/Products/tool")

    def test_probes_are_never_enabled(self):
        self.write({
            "Probes.d": "provider Shop {\n    probe item__sold(char *name);\n};\n",
            "main.c": printing('"%d", (SHOP_ITEM_SOLD("x"), SHOP_ITEM_SOLD_ENABLED())',
                               '#include "Probes.h"'),
        })
        project = self.project()
        project.target("tool", "tool", ["Probes.d", "main.c"])
        project.save()
        self.assert_prints("0")


if __name__ == "__main__":
    unittest.main()
