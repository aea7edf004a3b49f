"""Package.swift, and dependencies from git repositories that the test makes."""

import json
import subprocess
import unittest

from harness import Checkout, printing


def manifest(body, before=""):
    return (f"// swift-tools-version:5.9\nimport PackageDescription\n{before}\n"
            f"let package = Package({body})\n")


LIBRARY = manifest("""name: "Far", products: [.library(name: "FarKit", targets: ["Far"])],
    targets: [.target(name: "Far")]""")


class Packages(Checkout):
    def test_targets_settings_and_conventions(self):
        self.write({
            "Package.swift": manifest("""
                name: "Shop", /* a /* nested */ comment */
                platforms: [.macOS(.v10_15), .iOS("13.0")],
                dependencies: [.package(url: "/nowhere/Unused", from: "1.0.0")],
                targets: [
                    .target(name: core, path: "lib/\\(core)", exclude: ["broken"],
                            resources: [.process("data"), .copy("whole")], publicHeadersPath: "api",
                            cSettings: common + [
                                .headerSearchPath("inner"),
                                .define("MODE", to: "1", .when(configuration: .debug)),
                                .define("MODE", to: "2", .when(configuration: .release)),
                                .define("BASE", to: "0", .when(platforms: [.iOS])),
                            ]),
                    .target(name: "Overlay",
                            dependencies: [.product(name: "U", package: "Unused")]),
                ],
                cLanguageStandard: .gnu11""", """
                let core = "Core"
                #if os(Linux) || !canImport(Darwin)
                nonsense
                #elseif swift(>=5.3)
                let common: [CSetting] = [.unsafeFlags(["-DBASE=10"])]
                #endif""")
            + 'package.targets.append(.executableTarget(name: "tool", dependencies: ["Core"]))',
            "lib/Core/api/Core.h": "int core(void);",
            "lib/Core/inner/inner.h": "#define INNER 100",
            "lib/Core/core.c": '#include "inner.h"\nint core(void) { return INNER + BASE + MODE; }',
            "lib/Core/broken/bad.c": "bad",
            "lib/Core/data/deep/a.txt": "a",
            "lib/Core/whole/deep/b.txt": "b",
            "Sources/Overlay/Overlay.swift": "",
            "Sources/tool/main.m": printing('"%d %d", core(), SWIFT_PACKAGE', "@import Core;"),
        })
        self.assertIn("for want of Swift: Overlay", self.assert_prints("111 1"))
        bundle = self.product("tool").parent / "Shop_Core.bundle"
        self.assertTrue((bundle / "a.txt").is_file() and (bundle / "whole/deep/b.txt").is_file())
        self.assert_prints("112 1", "--configuration", "release")

    def test_what_is_beyond_the_subset(self):
        for text, message in {
            manifest('name: "A"', "for x in [1] {}"): "Package.swift:3: .* cannot follow 'for'",
            manifest('name: "A",\ntargets: list()'): "Package.swift:5: .* cannot follow 'list'",
            manifest('name: "A", targets: [].map { $0 }'): "Package.swift:4: .* cannot follow '.'",
            manifest('name: "A", novelty: 1'): "Package.swift:4: .* the argument 'novelty'",
            manifest('name: "A", targets: "B"'): "Package.swift:4: 'targets' .* must be an array",
            manifest('name: "A'): "Package.swift:4: this string does not end",
            manifest("[" * 100): "Package.swift:4: this is nested deeper than the limit of 64",
            manifest('name: "A", targets: [.target(name: "B")]'): "swift:4: Sources/B is missing",
            'let a = "x"\n' + "a += a\n" * 30: r"Package.swift:\d+: .* up to a length of 100000",
            "import PackageDescription\n": "has no 'let package",
        }.items():
            with self.subTest(message):
                self.write({"Package.swift": text})
                self.assert_refuses(message)

    def git(self, *arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.check_output(["git", "-C", self.scratch / "far", *identity, *arguments],
                                       encoding="utf-8").strip()

    def make_repository(self):
        self.write({"../far/Package.swift": LIBRARY, "../far/Sources/Far/include/Far.h": ""})
        self.git("init", "--quiet", "--initial-branch=next")
        for tag in "1.0.0", "1.0.3", "v1.10.0", "1.9.0", "1.11.0-beta", "2.0.0", "untagged":
            self.write({"../far/Sources/Far/far.c": f'const char *far = "{tag}";'})
            self.git("add", ".")
            self.git("commit", "--quiet", "--message", tag)
            self.git("tag", tag)
        self.write({"Sources/tool/main.c": printing('"%s", far', "extern const char *far;")})

    def require(self, requirement):
        self.write({"Package.swift": manifest(f"""name: "A",
            dependencies: [.package(url: "{self.scratch}/far", {requirement})],
            targets: [.executableTarget(name: "tool",
                                        dependencies: [.product(name: "FarKit",
                                                                package: "far")])]""")})

    def test_versions_from_git(self):
        self.make_repository()
        for requirement, version in {
            'from: "1.0.0"': "v1.10.0",
            '.upToNextMinor(from: "1.0.0")': "1.0.3",
            '"1.5.0"..<"1.10.0"': "1.9.0",
            'exact: "2.0.0"': "2.0.0",
            'branch: "next"': "untagged",
            f'.revision("{self.git("rev-parse", "1.0.0")}")': "1.0.0",
        }.items():
            with self.subTest(requirement):
                self.require(requirement)
                self.assert_prints(version)
        self.require('from: "3.0.0"')
        self.assert_refuses(r"Package.swift:5: .* has no tag for versions 3.0.0..<4.0.0")
        self.assertNotIn("fetching", self.assert_prints("untagged", "--dependency", "far=../far"))

    def test_pins_and_working_offline(self):
        self.make_repository()
        self.require('from: "1.0.0"')
        state = {"version": "1.0.3", "revision": self.git("rev-parse", "1.0.3")}
        pins = [{"location": f"{self.scratch}/far", "state": state}]
        self.write({"Package.resolved": json.dumps({"pins": pins, "version": 2})})
        self.assert_prints("1.0.3")
        (self.scratch / "far").rename(self.scratch / "gone")
        self.assert_prints("1.0.3", "--configuration", "Release")
        self.write({"Package.resolved": '{\n"pins": [}'})
        self.assert_refuses("Package.resolved: this is not a JSON object: .*line 2")

    def test_package_of_an_xcode_project(self):
        self.make_repository()
        project = self.project()
        package = project.add("XCRemoteSwiftPackageReference", repositoryURL=f"{self.scratch}/far",
                              requirement={"kind": "upToNextMinorVersion",
                                           "minimumVersion": "1.9.0"})
        product = project.add("XCSwiftPackageProductDependency", package=package,
                              productName="FarKit")
        phase = project.add("PBXFrameworksBuildPhase",
                            files=[project.add("PBXBuildFile", productRef=product)])
        project.target("tool", "tool", ["Sources/tool/main.c"], last=[phase])
        project.save()
        self.assert_prints("1.9.0")


if __name__ == "__main__":
    unittest.main()
