"""The recipes for clangd and for a language bridge, and the inspector on a built bundle."""

import json
import re
import shutil
import sys
from ctypes import CDLL, c_void_p
from pathlib import Path

from harness import CC, GRAFT, PREFIX, ROOT, Test, main, run

MANUAL = (ROOT / "docs/debugging.md").read_text()


def clangd_errors(path):
    """Beyond the first line, it would also try each of its refactorings."""
    output = run("clangd", f"--check={path}", "--check-lines=1", "--log=error", status=None)
    return re.findall(r"^E\[.*?\] (.*)", output, re.MULTILINE)


def copy_example(folder):
    shutil.copytree(ROOT / "examples/Stack", folder,
                    ignore=shutil.ignore_patterns("compile_flags.txt"))
    Path(folder, ".clang-tidy").write_text("Checks: '-*'\n")  # in place of the one above us
    return [Path(folder, name).resolve()
            for name in ("Stack/Stack.h", "Stack/Stack.m", "StackTests/StackTests.m")]


class Editors(Test):
    def test_project_of_graft_build(self):
        files = copy_example("built")
        self.assertTrue(clangd_errors(files[1]), "without the recipe there are false errors")
        run(GRAFT, "build", "built", "--target", "StackTests", "--build-dir", "built/build")
        bundle, = Path("built/build").rglob("StackTests.xctest")
        self.assertIn("class StackTests", run(GRAFT, "dump", bundle))
        Path("built/.clangd").write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1])
        for path in files:
            self.assertEqual(clangd_errors(path), [], path)

    def test_project_of_the_drivers(self):
        header, source, _ = copy_example("driven")
        Path("driven/.clangd").write_text(run(CC, "--print-clangd-config", "-fobjc-arc"))
        for path in header, source:
            self.assertEqual(clangd_errors(path), [], path)
        arguments = [str(CC), "-c", "--explore", "-mmacosx-version-min=11", str(source)]
        Path("driven/compile_commands.json").write_text(json.dumps(
            [{"directory": str(source.parent), "file": str(source), "arguments": arguments}]))
        source.write_text(source.read_text() + "int wrong(NSString *text) { return text.size; }\n")
        error, = clangd_errors(source)
        self.assertIn("property 'size' not found", error)


class Bridges(Test):
    def test_recipe(self):
        recipe = re.search(r"```python\n(.*?)```", MANUAL, re.S)[1]
        self.assertEqual(run(sys.executable, "-c", recipe, PATH=str(PREFIX / "bin")), "b'HELLO'\n")

    def test_properties_are_those_that_a_mac_lists(self):
        objc = CDLL(run(CC, "--print-library", "Foundation").strip())
        objc.objc_getClass.restype = objc.class_getProperty.restype = c_void_p
        for name, listed in (("NSString.length", True), ("NSDictionary.count", True),
                             ("NSDictionary.allKeys", False), ("NSArray.firstObject", False),
                             ("NSEnumerator.allObjects", False)):
            cls, member = name.encode().split(b".")
            found = objc.class_getProperty(c_void_p(objc.objc_getClass(cls)), member)
            self.assertEqual(bool(found), listed, name)

    def test_runtime_alone(self):
        path = run(CC, "--print-library", "objc").strip()
        run(sys.executable, "-c", f"import ctypes; assert ctypes.CDLL({path!r})"
                                  ".objc_getRequiredClass(b'NSObject')")
        self.assertIn("Metal", run(CC, "--print-library", "Metal", status=1))


main()
