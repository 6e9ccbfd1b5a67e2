"""The brawler's LDtk project is one that the editor opens, and a designer can extend it with no new code."""
import copy
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema

ASSETS = Path(__file__).resolve().parents[2] / "games/brawler/assets"
PROGRAM = sys.argv.pop(1)


def project():
    return json.loads((ASSETS / "streets.ldtk").read_text())


def actors(level):
    return next(layer for layer in level["layerInstances"] if layer["__identifier"] == "Actors")


def first(level, identifier):
    return next(entity for entity in actors(level)["entityInstances"] if entity["__identifier"] == identifier)


def keep_only(level, identifiers):
    layer = actors(level)
    layer["entityInstances"] = [one for one in layer["entityInstances"] if one["__identifier"] in identifiers]


def play(edited, *flags):
    """Holds right, in a copy of the assets that has the edited project."""
    with tempfile.TemporaryDirectory() as folder:
        assets = Path(shutil.copytree(ASSETS, Path(folder, "assets")))
        (assets / "streets.ldtk").write_text(json.dumps(edited))
        script = Path(folder, "script.txt")
        script.write_text("0-2000 right\n")
        command = [PROGRAM, "--headless", "--assets", str(assets), "--script", str(script), *flags]
        return subprocess.run(command, capture_output=True, text=True)


class Project(unittest.TestCase):
    @unittest.skipUnless(os.environ.get("REEL_CORPUS"), "set REEL_CORPUS to the corpus folder to run this")
    def test_is_valid_against_the_editors_schema(self):
        schema = json.loads(Path(os.environ["REEL_CORPUS"], "ldtk/ldtk-samples/JSON_SCHEMA.json").read_text())
        jsonschema.Draft7Validator(schema).validate(project())

    def test_every_instance_has_its_definition_and_every_tileset_its_image(self):
        root = project()
        definitions = root["defs"]
        entities = {each["uid"]: each for each in definitions["entities"]}
        for tileset in definitions["tilesets"]:
            self.assertTrue((ASSETS / tileset["relPath"]).is_file())
        for level in root["levels"]:
            layers = level["layerInstances"]
            self.assertEqual([each["layerDefUid"] for each in layers],
                             [each["uid"] for each in definitions["layers"]])
            for entity in (each for layer in layers for each in layer["entityInstances"]):
                definition = entities[entity["defUid"]]
                self.assertEqual(entity["__identifier"], definition["identifier"])
                self.assertEqual([field["defUid"] for field in entity["fieldInstances"]],
                                 [field["uid"] for field in definition["fieldDefs"]])

    def test_a_new_level_is_played_and_becomes_the_last(self):
        root = project()
        level = copy.deepcopy(root["levels"][0])
        level.update(identifier="Quiet_Lane", iid="new", uid=root["nextUid"])
        keep_only(level, {"Floor", "Start", "Exit"})
        root["levels"].append(level)
        count = len(root["levels"])
        ending = play(root, "--level", str(count), "--ticks", "1400").stdout
        self.assertRegex(ending, rf" won x=.* level={count} .* ending")

    def test_a_level_that_cannot_be_played_is_refused_by_name(self):
        mistakes = [
            (lambda level: first(level, "Wave").update(width=100), "at least 384 px"),
            (lambda level: first(level, "Exit").update(width=16), "over 50 px"),
            (lambda level: keep_only(level, {"Floor", "Start"}), "a Wave or an Exit"),
            (lambda level: keep_only(level, {"Floor", "Start", "Exit", "Punk"}), "inside a Wave"),
            (lambda level: keep_only(level, {"Floor", "Exit"}), "Start"),
        ]
        for mistake, cause in mistakes:
            root = project()
            mistake(root["levels"][0])
            outcome = play(root, "--level", "1", "--ticks", "1")
            self.assertEqual(outcome.returncode, 2)
            for words in ("streets.ldtk", "Noodle_Row", cause):
                self.assertIn(words, outcome.stderr)


if __name__ == "__main__":
    unittest.main()
