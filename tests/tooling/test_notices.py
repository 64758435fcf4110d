"""The built site's notices."""

import json
import re

from tools.environment import ROOT


def read(path):
    return (ROOT / path).read_text("utf-8")


def test_they_hold_the_licences_of_what_is_inside_pyodide():
    notices = read("dist/notices.txt")
    assert "| hiwire, inside Pyodide | MPL-2.0 |" in notices
    assert "Mozilla Public License Version 2.0" in notices
    assert "UNICODE LICENSE V3" in notices


def test_they_lead_to_the_source_of_the_versions_that_are_shipped():
    pyodide = json.loads(read("web/package-lock.json"))["packages"]["node_modules/pyodide"]
    micropip = re.search(r"micropip==(\S+)", read("requirements/pyodide.txt"))[1]
    for name, version in (("Pyodide", pyodide["version"]), ("micropip", micropip)):
        assert f"**{name} {version}**" in read("dist/notices.txt")
        assert f"/{name.lower()}/tree/{version} " in read("dist/notices.txt")


def test_they_hold_each_of_our_changes_in_full():
    notices = read("dist/notices.txt")
    changes = re.findall(r"`([\w-]+\.(?:js|py|toml))`", read("NOTICE.md"))
    assert "trim-wasm.js" in changes
    for name in changes:
        assert read(f"web/build/{name}") in notices, name
