"""The graph, as Graphviz itself reads it."""

import json

from harness import Test, graft, macho, macho_base, main, run


def edges(*arguments):
    graph = json.loads(run("dot", "-Tdot_json", text=graft("graph", *arguments)))
    labels = [node["label"].replace("\\nmetaclass", "'") for node in graph["objects"]]
    kinds = {None: "super", "dashed": "isa", "dotted": "extends"}
    return sorted(f"{labels[edge['tail']]} {kinds[edge.get('style')]} {labels[edge['head']]}"
                  for edge in graph["edges"])


class Graph(Test):
    def test_a_root_closes_the_loop(self):
        self.assertEqual(edges(macho_base()), sorted([
            "Root isa Root'", "Root' isa Root'", "Root' super Root",
            "Animal super Root", "Animal isa Animal'", "Animal' super Root'", "Animal' isa Root'"]))

    def test_classes_of_another_image(self):
        zoo = macho("zoo", ["zoo"], macho_base())
        foal = ["Foal super Zebra", "Foal isa Foal'", "Foal' super Zebra'", "Foal' isa Root'"]
        self.assertEqual(edges(zoo), sorted([
            *foal, "(Feeding) extends Animal", "Zebra super Animal", "Zebra isa Zebra'",
            "Zebra' super Animal'", "Zebra' isa Root'"]))
        self.assertEqual(edges("--class=Foal", zoo), sorted(foal))


main()
