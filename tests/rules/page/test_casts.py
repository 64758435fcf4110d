import pytest

from pyrules.page.casts import op_copy_name, op_updates


@pytest.mark.parametrize(
    ("name", "taken", "expected"),
    [
        ("Goblin 5", ["Goblin 5"], "Goblin 6"),
        ("Goblin 1", ["Goblin 1", "goblin 5"], "Goblin 6"),
        ("Mira", ["Mira", "Goblin 5"], "Mira 2"),
    ],
)
def test_a_copy_takes_the_number_after_the_highest(name, taken, expected):
    assert op_copy_name(name, taken) == expected


def test_new_characters_never_take_a_name_that_is_in_use():
    bo = {"name": "Bo", "skills": []}
    saved = [{**bo, "id": "bo"}, {**bo, "name": "Bo 5", "id": "fifth"}]
    arriving = [bo, bo, {**bo, "name": "Al"}, {**bo, "name": "Al"}]
    updates = op_updates(arriving, saved, drops_missing=False)
    named = [(update["id"], update["character"]["name"]) for update in updates]
    assert named == [("bo", "Bo"), ("", "Bo 6"), ("", "Al"), ("", "Al 2")]
