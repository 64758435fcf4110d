"""What releases have written. These files are frozen: add new ones, and never edit these."""

import json
import re
from pathlib import Path

FOLDER = Path(__file__).parent
LINK_SAMPLES = [
    sample
    for file in sorted(FOLDER.glob("links-v*.json"), key=lambda file: file.stem)
    for sample in json.loads(file.read_text("utf-8"))
]
EXPORT_SAMPLE = (FOLDER / "export-v1.json").read_text("utf-8")
STORAGE_SAMPLE = json.loads((FOLDER / "storage-v1.json").read_text("utf-8"))
EXPORT_SAMPLE_2 = (FOLDER / "export-v2.json").read_text("utf-8")
STORAGE_SAMPLE_2 = json.loads((FOLDER / "storage-v2.json").read_text("utf-8"))
CONTEST_SAMPLE = json.loads((FOLDER / "contest-v1.json").read_text("utf-8"))
SEALED_VECTORS = json.loads((FOLDER / "sealed-v1.json").read_text("utf-8"))
SEALED_VECTORS += json.loads((FOLDER / "sealed-v2.json").read_text("utf-8"))
EXPORT_SAMPLE_3 = (FOLDER / "export-v3.json").read_text("utf-8")
STORAGE_SAMPLE_3 = json.loads((FOLDER / "storage-v3.json").read_text("utf-8"))
SCENE_SAMPLE = json.loads((FOLDER / "scene-v4.json").read_text("utf-8"))
EXPORT_SAMPLE_4 = (FOLDER / "export-v4.json").read_text("utf-8")
STORAGE_SAMPLE_4 = json.loads((FOLDER / "storage-v4.json").read_text("utf-8"))
EXPORT_SAMPLE_5 = (FOLDER / "export-v5.json").read_text("utf-8")
STORAGE_SAMPLE_5 = json.loads((FOLDER / "storage-v5.json").read_text("utf-8"))
EXPORT_SAMPLE_6 = (FOLDER / "export-v6.json").read_text("utf-8")
STORAGE_SAMPLE_6 = json.loads((FOLDER / "storage-v6.json").read_text("utf-8"))
SCENE_EXPORT_SAMPLE_7 = (FOLDER / "export-v7-mid-round.json").read_text("utf-8")
SCENE_STORAGE_SAMPLE_7 = json.loads((FOLDER / "storage-v7-mid-round.json").read_text("utf-8"))
EXPORT_SAMPLE_7 = (FOLDER / "export-v7.json").read_text("utf-8")


def in_todays_words(lines):
    """The frozen scenes tell a miss from the target's side, as "Mira fends off Goblin"."""
    return [re.sub(r"(.+) fends off (.+)", r"\2 misses \1", line) for line in lines]
