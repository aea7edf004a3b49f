"""Writes project.pbxproj files in the form that Xcode gives them."""

import re
from pathlib import Path

PRODUCTS = {
    "framework": "{}.framework",
    "library.static": "lib{}.a",
    "library.dynamic": "lib{}.dylib",
    "tool": "{}",
    "application": "{}.app",
    "bundle": "{}.bundle",
    "bundle.unit-test": "{}.xctest",
}


def plist(value, depth=0):
    inner, outer = "\n" + "\t" * (depth + 1), "\n" + "\t" * depth
    if isinstance(value, dict):
        items = (f"{inner}{plist(key)} = {plist(item, depth + 1)};" for key, item in value.items())
        return "{" + "".join(items) + outer + "}"
    if isinstance(value, list):
        return "(" + "".join(f"{inner}{plist(item, depth + 1)}," for item in value) + outer + ")"
    text = str(value)
    if re.fullmatch(r"[A-Za-z0-9_.]+", text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


class Project:
    def __init__(self, path, settings=None, xcconfig=None):
        self.path, self.objects, self.files, self.products = Path(path), {}, {}, {}
        self.members, self.targets = [], []
        self.root = self.add(
            "PBXProject",
            mainGroup=self.add("PBXGroup", children=self.members, sourceTree="<group>"),
            buildConfigurationList=self.configurations(settings, xcconfig),
            targets=self.targets,
        )

    def add(self, isa, **fields):
        identifier = f"{0xA000 + len(self.objects):024X}"
        self.objects[identifier] = {"isa": isa, **fields}
        return identifier

    def file(self, path, tree="<group>", isa="PBXFileReference", **fields):
        if path in self.objects:
            return path
        if path not in self.files:
            self.files[path] = self.add(isa, path=path, sourceTree=tree, **fields)
            self.members.append(self.files[path])
        return self.files[path]

    def sdk(self, name):
        return self.file(f"System/Library/Frameworks/{name}", "SDKROOT")

    def configurations(self, settings, xcconfig):
        base = {"baseConfigurationReference": self.file(xcconfig)} if xcconfig else {}
        each = [
            self.add("XCBuildConfiguration", name=name, buildSettings=settings or {}, **base)
            for name in ("Debug", "Release")
        ]
        return self.add("XCConfigurationList", buildConfigurations=each)

    def phase(self, isa, files, **fields):
        """Each file is a path or a reference, or a pair of that and its settings."""
        pairs = [file if isinstance(file, tuple) else (file, {}) for file in files]
        built = [self.add("PBXBuildFile", fileRef=self.file(f), settings=own) for f, own in pairs]
        return self.add(isa, files=built, **fields)

    def script(self, name, text, outputs=()):
        fields = {"shellPath": "/bin/sh", "shellScript": text, "outputPaths": list(outputs)}
        return self.add("PBXShellScriptBuildPhase", name=name, **fields)

    def target(self, name, kind, sources=(), *, public=(), headers=(), resources=(), links=(),
               needs=(), settings=None, xcconfig=None, first=(), last=(), **fields):
        """`links` may hold targets. `first` and `last` are more phases."""
        exported = [(path, {"ATTRIBUTES": ["Public"]}) for path in public]
        phases = [
            *first,
            self.phase("PBXHeadersBuildPhase", [*exported, *headers]),
            self.phase("PBXSourcesBuildPhase", sources),
            self.phase("PBXFrameworksBuildPhase", [self.products.get(x, x) for x in links]),
            self.phase("PBXResourcesBuildPhase", resources),
            *last,
        ]
        file = PRODUCTS[kind].format((settings or {}).get("PRODUCT_NAME", name))
        product = self.add("PBXFileReference", path=file, sourceTree="BUILT_PRODUCTS_DIR")
        target = self.add(
            "PBXNativeTarget",
            name=name,
            productType=f"com.apple.product-type.{kind}",
            productReference=product,
            buildPhases=phases,
            buildConfigurationList=self.configurations(settings, xcconfig),
            dependencies=[self.add("PBXTargetDependency", target=other) for other in needs],
            **fields,
        )
        self.targets.append(target)
        self.products[target] = product
        return target

    def product_of(self, other, target):
        """A reference to what a target of another project makes."""
        proxy = self.add(
            "PBXContainerItemProxy",
            containerPortal=self.file(str(other.path.relative_to(self.path.parent))),
            remoteGlobalIDString=other.products[target],
            remoteInfo="its old name",
        )
        file = other.objects[other.products[target]]["path"]
        return self.add(
            "PBXReferenceProxy", path=file, remoteRef=proxy, sourceTree="BUILT_PRODUCTS_DIR"
        )

    def save(self):
        self.path.mkdir(parents=True, exist_ok=True)
        top = {"archiveVersion": 1, "objectVersion": 77, "objects": self.objects}
        file = self.path / "project.pbxproj"
        file.write_text(f"// !$*UTF8*$!\n{plist({**top, 'rootObject': self.root})}\n", "utf-8")
        return file
