"""`graft test`: bundles, hosts, schemes, instrumentation and exit statuses."""

import unittest
from xml.etree import ElementTree

from harness import GRAFT, TOP, Checkout


def suite(name, tests, head=""):
    methods = "".join(f"- (void){test} {{ {body}; }}\n" for test, body in tests.items())
    return (f"#import <XCTest/XCTest.h>\n{head}\n@interface {name} : XCTestCase\n@end\n"
            f"@implementation {name}\n{methods}@end\n")


def scheme(inside):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
    <Scheme><TestAction shouldUseLaunchSchemeArgsEnv="NO">{inside}</TestAction></Scheme>"""


class Suites(Checkout):
    def test_the_example(self):
        self.graft("test", TOP / "examples/Stack")
        self.assertIn("Executed 4 tests, with 0 failures", self.stdout)

    def test_results_and_schemes(self):
        self.write({"T.m": suite("T", {
            "testPasses": "XCTAssertTrue(1)",
            "testFails": 'XCTFail(@"<a & b>")',
            "testSeesScheme": 'XCTAssertEqualObjects(@(getenv("WHO") ?: ""), @"scheme")',
        })})
        project = self.project()
        project.target("Tests", "bundle.unit-test", ["T.m"])
        project.save()
        self.graft("test", "--junit", "out.xml", status=1)
        self.assertIn("Test Case '-[T testPasses]' passed", self.stdout)
        report = ElementTree.parse(self.folder / "out.xml")
        self.assertEqual(len(report.findall(".//testcase")), 3)
        self.assertIn("<a & b>",
                      report.find(".//testcase[@name='testFails']/failure").get("message"))
        self.graft("test", "--filter", "testPasses")
        self.graft("test", "--filter", "testAbsent", status=2)

        schemes = "App.xcodeproj/xcshareddata/xcschemes"
        self.write({f"{schemes}/A.xcscheme": scheme("""
            <Testables><TestableReference skipped="NO"><BuildableReference BlueprintName="Tests"/>
            <SkippedTests><Test Identifier="T/testFails()"/></SkippedTests>
            </TestableReference></Testables>
            <EnvironmentVariables><EnvironmentVariable key="WHO" value="scheme" isEnabled="YES"/>
            </EnvironmentVariables>""")})
        self.assertIn("Executed 2 tests, with 0 failures", self.graft("test"))
        self.write({
            f"{schemes}/B.xcscheme": scheme(
                '<TestPlans><TestPlanReference reference="container:B.xctestplan"/></TestPlans>'),
            "B.xctestplan": '{"testTargets": [{"target": {"name": "Tests"}, '
                            '"selectedTests": ["T/testPasses()"]}]}',
        })
        self.assertIn("Executed 1 test, with 0 failures", self.graft("test", "--scheme", "B"))

    def test_host_application_lends_its_code(self):
        self.write({
            "Prefix.pch": "#ifdef __OBJC__\n#import <UIKit/UIKit.h>\n#endif\n",
            "Delegate.h": "#import <UIKit/UIKit.h>\n",
            "Delegate.m": '#import "Delegate.h"\n',
            "main.m": "int main(void) { return 1; }",
            "Model.m": "@interface Model : NSObject\n@end\n@implementation Model\n@end\n",
            "data.txt": "",
            "T.m": suite("T", {"testModel": 'Class model = NSClassFromString(@"Model");'
                               "XCTAssertNotNil(model); "
                               "XCTAssertNotNil([[NSBundle bundleForClass:model]"
                               ' pathForResource:@"data" ofType:@"txt"]);'
                               "XCTAssertNotNil([NSData dataWithContentsOfFile:[NSBundle.mainBundle"
                               '.bundlePath stringByAppendingPathComponent:@"data.txt"]])'}),
        })
        project = self.project(settings={"SDKROOT": "iphoneos", "GCC_PREFIX_HEADER": "Prefix.pch"})
        app = project.target("Demo", "application", ["main.m", "Delegate.m", "Model.m"],
                             resources=["data.txt"], links=[project.sdk("UIKit.framework")])
        project.target("Tests", "bundle.unit-test", ["T.m"], needs=[app],
                       settings={"TEST_HOST": "$(BUILT_PRODUCTS_DIR)/Demo.app/Demo"})
        project.save()
        self.assertIn("(from a host application, for UIKit): Delegate.m", self.graft("test"))

    def test_what_a_mac_gives_unasked(self):
        """Geometry, the folder /private, and the header of Swift files that are left out."""
        self.write({"A.swift": "", "T.m": suite("T", {
            "testGeometry": "XCTAssertEqual(CGRectMake(1, 2, 3, 4).size.width, 3)",
            "testFolder": 'XCTAssertEqual(access("/private/etc/passwd", R_OK), 0)',
        }, '#import <Tests/Tests-Swift.h>\n#import "Tests-Swift.h"\n// Not NSImage.')})
        project = self.project()
        project.target("Tests", "bundle.unit-test", ["T.m", "A.swift"])
        project.save()
        self.assertIn("2 passed", self.graft("test", "--build-dir", "out"))
        self.assertNotIn("AppKit", (self.folder / "out/Debug/build.ninja").read_text())

    @unittest.skipUnless((GRAFT.parents[1] / "lib/graft-foundation/include/AppKit").exists(),
                         "no AppKit")
    def test_appkit_comes_with_xctest(self):
        self.write({"T.m": suite("T", {
            "testIt": "XCTAssertEqual([NSColor redColor].redComponent, 1)"})})
        project = self.project()
        project.target("Tests", "bundle.unit-test", ["T.m"])
        project.save()
        self.assertIn("1 passed", self.graft("test"))

    def test_bundle_for_sentestingkit(self):
        self.write({"T.m": "#import <SenTestingKit/SenTestingKit.h>\n"
                           "@interface T : SenTestCase\n@end\n"
                           "@implementation T\n"
                           "- (void)testIt { STAssertEquals(1, 2, nil); }\n@end\n"})
        project = self.project(settings={"WRAPPER_EXTENSION": "octest"})
        project.target("Tests", "bundle", ["T.m"], links=[project.sdk("SenTestingKit.framework")])
        project.save()
        self.assertIn("Built Tests", self.graft("build"))
        self.assertIn("T.m:5: error: -[T testIt]", self.graft("test", status=1))

    def write_package(self, test):
        self.write({
            "Package.swift": 'let package = Package(name: "P", targets: [.target(name: "Lib"), '
                             '.testTarget(name: "Tests", dependencies: ["Lib"], '
                             'resources: [.copy("a.txt")])])',
            "Sources/Lib/lib.c": "int at(int *items, int i)\n{\n    if (i < 0)\n        return 0;\n"
                                 "    return items[i];\n}\n",
            "Tests/Tests/a.txt": "",
            "Tests/Tests/T.m": suite("T", {"testIt": test}, "int at(int *, int);"),
        })

    def test_coverage_and_a_packages_resources(self):
        self.write_package("XCTAssertEqual(at((int[]){5}, 0), 5); XCTAssertNotNil("
                           '[SWIFTPM_MODULE_BUNDLE pathForResource:@"a" ofType:@"txt"])')
        self.assertIn("Sources/Lib/lib.c", self.graft("test", "--coverage", "--build-dir", "out"))
        counts = (self.folder / "out/Debug-coverage/coverage.lcov").read_text()
        self.assertIn("DA:4,0\nDA:5,1\n", counts)

    def test_sanitizer(self):
        self.write_package("int *items = calloc(1, sizeof(int)); free(items); at(items, 0)")
        self.assertIn("heap-use-after-free", self.graft("test", "--sanitize", "address", status=1))


if __name__ == "__main__":
    unittest.main()
