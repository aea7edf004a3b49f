"""Build settings at each level, and .xcconfig files."""

import unittest

from harness import Checkout, printing

SHOW = '#define TEXT(...) #__VA_ARGS__\n#define SHOW(...) TEXT(__VA_ARGS__)'


class Settings(Checkout):
    def tool(self, settings=None, project_settings=None, xcconfig=None, project_xcconfig=None):
        """A program that prints the macro VALUE, which comes from the setting of that name."""
        self.write({"main.c": printing('"%s", SHOW(VALUE)', SHOW)})
        below = {"GCC_PREPROCESSOR_DEFINITIONS": ["$(inherited)", '"VALUE=$(VALUE)"']}
        project = self.project(settings={**below, **(project_settings or {})},
                               xcconfig=project_xcconfig)
        project.target("tool", "tool", ["main.c"], settings=settings, xcconfig=xcconfig)
        return project.save()

    def test_levels_inherit_in_order(self):
        self.write({
            "conf/base.xcconfig": "VALUE = a // a comment\n",
            "conf/project.xcconfig": '#include "base.xcconfig"\n#include? "absent.xcconfig"\n'
                                     "VALUE = $(inherited) \\\n  b;\n",
            "target.xcconfig": "VALUE=${VALUE} d",
        })
        self.tool({"VALUE": ["$(inherited)", "e"]}, {"VALUE": "$(inherited) c"},
                  "target.xcconfig", "conf/project.xcconfig")
        self.assert_prints("a b c d e")
        self.assert_prints("a b c d e f", "VALUE=$(inherited) f")

    def test_conditions_and_configurations(self):
        self.write({"a.xcconfig": """
            VALUE = $(SDK) $(MODE_$(CONFIGURATION)) $(PLAIN)
            SDK[sdk=macosx*][arch=*] = mac
            SDK[sdk=iphoneos*] = phone
            MODE_Debug = slow
            MODE_Release = fast
            PLAIN = any
            PLAIN[config=Release,sdk=*] = $(inherited) released
        """})
        self.tool(xcconfig="a.xcconfig")
        self.assert_prints("mac slow any")
        self.assert_prints("mac fast any released", "--configuration", "Release")
        self.assert_refuses("no configuration 'Beta', only Debug, Release", "--configuration=Beta")

    def test_operators_and_defaults(self):
        self.tool({"NAME": "My lib-2.txt", "VALUE": "$(NAME:c99extidentifier) $(NAME:base:upper) "
                   "$(NOTHING:default=none) $(PRODUCT_NAME) $(PROJECT_NAME) $(SRCROOT:file)"})
        self.assert_prints("My_lib_2_txt MY LIB-2 none tool App checkout")

    def test_prefix_header_and_search_paths(self):
        self.write({
            "Prefix.pch": "#include <deep.h>\n#include \"user.h\"\n",
            "vendor/a/b/deep.h": "#define DEEP 1", "mine/user.h": "#define USER 2",
        })
        self.tool({"GCC_PREFIX_HEADER": "Prefix.pch", "VALUE": "DEEP USER",
                   "HEADER_SEARCH_PATHS": '"$(SRCROOT)/vendor"/** $(UNSET)/**',
                   "USER_HEADER_SEARCH_PATHS": "mine"})
        self.assert_prints("1 2")

    def test_prefix_header_of_the_sdk(self):
        self.write({"main.m": 'int main(void) { printf("%d", (int)@"four".length); }'})
        project = self.project()
        header = "$(SYSTEM_LIBRARY_DIR)/Frameworks/Foundation.framework/Headers/Foundation.h"
        project.target("tool", "tool", ["main.m"], settings={"GCC_PREFIX_HEADER": header})
        project.save()
        self.assert_prints("4")

    def test_a_flag_of_apples_compiler_is_dropped(self):
        self.tool({"VALUE": "OTHER", "OTHER_CFLAGS": "-Xclang -fonly-in-xcode -DOTHER=5 -Werror"})
        self.assertIn("without -Xclang -fonly-in-xcode", self.assert_prints("5"))

    def test_a_setting_that_refers_to_itself(self):
        self.write({"a.xcconfig": "\nVALUE = $(OTHER)\nOTHER = x $(VALUE)\n"})
        self.tool(xcconfig="a.xcconfig")
        self.assert_refuses("a.xcconfig:3: the setting VALUE refers to itself: VALUE -> OTHER -> V")
        file = self.tool({"VALUE": "$(OTHER)", "OTHER": "$(VALUE)"})
        self.assert_refuses(f"project.pbxproj:{self.line_of(file, 'OTHER =')}: the setting VALUE")
        self.tool({"VALUE": "x$(VALUE)"})
        self.assertRegex(self.assert_prints("x"),
                         r"pbxproj:\d+: the setting VALUE refers to itself")

    def test_faults_in_an_xcconfig_file(self):
        doubling = "".join(f"V{i} = $(V{i + 1})$(V{i + 1})\n" for i in range(40))
        chain = "".join(f"V{i} = $(V{i + 1})\n" for i in range(100))
        self.tool(xcconfig="a.xcconfig")
        for text, message in {
            "A = 1\nnonsense\n": "a.xcconfig:2: expected NAME = VALUE",
            '#include "a.xcconfig"': "a.xcconfig:1: a.xcconfig includes itself",
            '\n#include "gone.xcconfig"': "a.xcconfig:2: gone.xcconfig is missing",
            "VALUE = $(A": "a.xcconfig:1: a reference to a setting has no closing bracket",
            "VALUE = $(A:shout)": "a.xcconfig:1: there is no operator 'shout'",
            "A = 1\n<<<<<<< HEAD\n": "a.xcconfig:2: this is the marker of a merge conflict",
            f"VALUE = $(V0)\nV40 = x\n{doubling}":
                r"a.xcconfig:\d+: a setting grows past the limit",
            f"VALUE = $(V0)\n{chain}": r"a.xcconfig:\d+: settings are nested deeper than the limit",
            b"A = caf\xe9": "a.xcconfig: cannot read this as text; save it as UTF-8",
        }.items():
            with self.subTest(message):
                self.write({"a.xcconfig": text})
                self.assert_refuses(message)


if __name__ == "__main__":
    unittest.main()
