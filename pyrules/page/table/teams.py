"""Who is on which team of a scene, so that the page's cover knows whom to keep secret."""

from itertools import chain
from typing import TypedDict

from pyrules.page.request import request
from pyrules.page.table.open_scene import opened
from pyrules.scene.events import Joined
from pyrules.scene.members import Member
from pyrules.scene.scene import Scene


class SceneTeamsJson(TypedDict):
    """`party` and `foes` are ids of saved characters. A foe who has left is still a foe."""

    party: list[str]
    foes: list[str]
    foeNames: list[str]


@request(may_retry=True, urgency="tap")
def op_scene_teams(stored: object) -> SceneTeamsJson:
    scene = opened(stored)
    party = scene.state.team("party")
    in_party = {member.id for member in party}
    foes = [
        member for member in ever_in(scene) if member.team == "foes" and member.id not in in_party
    ]
    return {
        "party": sorted({member.source for member in party if member.source}),
        "foes": sorted({member.source for member in foes if member.source}),
        "foeNames": sorted({member.name for member in foes}),
    }


def ever_in(scene: Scene) -> list[Member]:
    """Its members as they are now, and then everyone as they joined, even if that was undone."""
    events = chain(scene.log.opening.cast, *scene.log.steps, *scene.log.undone)
    joined = [event.member for event in events if isinstance(event, Joined)]
    return [*scene.state.members.values(), *joined]
