"""What cannot be built is named, and the rest is built."""

import unittest

from harness import Checkout, printing


class Obstacles(Checkout):
    def setUp(self):
        super().setUp()
        self.write({"main.c": printing('"fine"'), "A.swift": "let a = 1\n", "a.c": "int a;"})
        self.app = self.project()

    def test_swift(self):
        self.app.target("tool", "tool", ["main.c", "A.swift"])
        swift = self.app.target("Overlay", "framework", ["A.swift"])
        self.app.target("User", "framework", ["a.c"], links=[swift])
        self.app.save()
        printed = self.assert_prints("fine")
        self.assertIn("not built, for want of Swift: Overlay, User", printed)
        self.assertIn("tool: left out (in Swift): A.swift", printed)
        self.assertIn("1 file left out: 1 in Swift", self.stdout)
        self.assert_refuses("cannot build User: it needs Overlay", "--target", "User")

    def test_framework_that_graft_lacks(self):
        self.write({"View.m": "#import <UIKit/UIKit.h>\n"})
        self.app.target("tool", "tool", ["main.c"], links=[self.app.sdk("MapKit.framework")])
        self.app.target("Views", "framework", ["View.m", "a.c"])
        self.app.save()
        printed = self.graft("build", status=2)
        self.assertRegex(printed, "cannot build Views: UIKit, which Graft does not have.*View.m")
        self.assertIn("tool: it is linked without MapKit", printed)
        self.assertEqual(self.output_of("tool"), "fine")
        self.assertIn("Built Views", self.graft("build", "--exclude", "View*"))
        self.assertIn("1 file left out: 1 by --exclude", self.stdout)
        self.assertIn("'Nothing' matches no", self.graft("build", "--exclude=Nothing", status=2))

    def test_error_in_one_target(self):
        self.write({"bad.c": "int bad = ;"})
        bad = self.app.target("Bad", "framework", ["bad.c"])
        self.app.target("User", "framework", ["a.c"], links=[bad])
        self.app.target("tool", "tool", ["main.c"])
        self.app.save()
        printed = self.graft("build", status=2)
        self.assertIn("bad.c:1:11: error: expected expression", printed)
        self.assertIn("cannot build User: it needs Bad", printed)
        self.assertEqual(self.output_of("tool"), "fine")

    def test_dependency_from_a_folder(self):
        self.write({
            "main.c": printing('"%d", far()', "#include <Far/Far.h>"),
            "../far/Far.h": "int far(void);", "../far/far.c": "int far(void) { return 9; }",
        })
        far = self.project("../far/Far.xcodeproj")
        far.target("Far Mac", "framework", ["far.c"], public=["Far.h"],
                   settings={"PRODUCT_NAME": "Far"})
        far.target("Far iOS", "framework", ["absent.c"],
                   settings={"PRODUCT_NAME": "Far", "SDKROOT": "iphoneos"})
        far.save()
        self.app.target("tool", "tool", ["main.c"], links=["Carthage/Build/Far.xcframework"],
                        settings={"SDKROOT": "iphoneos"})
        self.app.save()
        self.assert_refuses("(?s)it needs Far, which no project here builds.*--dependency Far=PATH")
        self.assert_prints("9", "--dependency", "Far=../far")
        self.assert_refuses("makes a library named Far", "--dependency", "Far=.")

    def test_submodule_that_is_not_checked_out(self):
        self.write({".gitmodules": '[submodule "c"]\n\tpath = Configs\n'})
        self.app.target("tool", "tool", ["main.c"], xcconfig="Configs/Debug.xcconfig")
        self.app.save()
        self.assert_refuses("Configs is not checked out; run 'git submodule update --init'")

    def test_targets_in_a_ring(self):
        first = self.app.target("A", "framework", ["a.c"])
        second = self.app.target("B", "framework", ["main.c"], needs=[first])
        self.app.objects[first]["dependencies"] = [
            self.app.add("PBXTargetDependency", target=second)]
        self.app.save()
        self.assert_refuses("it depends on itself")

    def test_nothing_to_build(self):
        self.assert_refuses("there is no Xcode project, workspace or Package.swift in .")
        self.assert_refuses("nowhere: No such file", "nowhere")
        self.assert_refuses("there is no option '--junit'", "--junit", "x")
        self.app.target("tool", "tool", ["main.c"])
        self.app.save()
        self.write({"Moved.xcodeproj/xcshareddata/xcschemes/Old.xcscheme": ""})
        self.assertIn("there is no test target", self.graft("test", status=2))


if __name__ == "__main__":
    unittest.main()
