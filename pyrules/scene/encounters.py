"""A prepared encounter as a scene, against a campaign's party as it stands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pyrules.analysis.advice import Difficulty
from pyrules.campaign.campaign import Campaign, Encounter
from pyrules.characters.character import Character, numbered
from pyrules.characters.stances import skills_in
from pyrules.core.checks import check_type
from pyrules.core.work import Work, without_progress
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.scene.forecast.forecast import Forecast, forecast_work
from pyrules.scene.forecast.make_fair import Change, make_fair_work
from pyrules.scene.joining import Newcomer, arrivals, likeness_of
from pyrules.scene.log import Opening, fold
from pyrules.scene.members import MOST_MEMBERS, Bonus, BonusOn, Member, as_played
from pyrules.scene.rebalancing import Lever, bonus_text, rebalanced
from pyrules.scene.scene import Scene
from pyrules.scene.state import SceneState
from pyrules.text.wording import count_of, listed


def _party_obstacle(campaign: Campaign) -> str:
    """Why the party cannot fight, in a player's words. It is empty if they can."""
    if not campaign.party:
        return "There is nobody in the party yet."
    if not campaign.present:
        return "The whole party is sitting out."
    if not any(character.health_now for character in campaign.present.values()):
        return "The whole party is down, and needs a rest."
    return _in_another_game(list(campaign.present.values()), campaign.game)


def obstacle(campaign: Campaign, encounter: Encounter) -> str:
    """Why the encounter cannot be played, in a player's words. It is empty if it can."""
    if gone := [kind for kind in encounter.foes if kind not in campaign.bestiary]:
        kinds = count_of(len(gone), "kind")
        return f"It has {kinds} of foe that the bestiary no longer has."
    if not encounter.foes:
        return "It has no foes yet."
    size = len(campaign.present) + sum(encounter.foes.values())
    if size > MOST_MEMBERS:
        return f"With the party it has {size:,} characters, and a scene holds {MOST_MEMBERS}."
    foes = [campaign.bestiary[kind] for kind in encounter.foes]
    return _party_obstacle(campaign) or _in_another_game(foes, campaign.game)


def _in_another_game(characters: list[Character], game: Mechanic) -> str:
    names = [each.name for each in characters if each.skills and not skills_in(each, game)]
    if not names:
        return ""
    return f"{listed(names)} {'have' if names[1:] else 'has'} no skills for {game.title}."


def encounter_scene(campaign: Campaign, encounter: Encounter) -> Scene:
    """Give the scene in which the party, with its wounds and less any who are away, meets it.

    Several foes of a kind are numbered. Raises RulesError if the party cannot fight, or if the
    encounter has no foes, too many for a scene, or a kind that is not in the bestiary.
    """
    check_type("campaign", campaign, Campaign)
    check_type("encounter", encounter, Encounter)
    if why := obstacle(campaign, encounter):
        raise RulesError(why, "encounter")
    newcomers = [Newcomer(each, "party", key) for key, each in campaign.present.items()]
    for key, count in encounter.foes.items():
        kind = campaign.bestiary[key]
        for name in numbered(kind.name, count):
            newcomers.append(Newcomer(replace(kind, name=name, wounds=0), "foes", key))
    cast = []
    for joined in arrivals(SceneState(campaign.game, encounter.name), newcomers):
        if joined.member.team == "foes":
            joined = replace(joined, member=_as_prepared(joined.member, campaign, encounter))
        cast.append(joined)
    return Scene.from_log(fold(Opening(campaign.game, encounter.name, tuple(cast))))


def _as_prepared(foe: Member, campaign: Campaign, encounter: Encounter) -> Member:
    """Only the member has the number, so that their kind does not seem to have been renamed."""
    game = campaign.game
    foe = replace(foe, character=as_played(campaign.bestiary[foe.source]))
    foe = foe.with_more_health(encounter.health_bonus)
    for on, amount in _bonuses_of(encounter).items():
        name = "Tougher" if amount > 0 else "Weaker"
        bonus = Bonus(name, amount, on, lasts=None, is_for_kind=True)
        given = replace(foe, bonuses=(*foe.bonuses, bonus))
        # As in a scene, a foe whose level would be too high for the game goes without.
        if max(_levels(given, game)) <= game.scale.high:
            foe = given
    return foe


def _levels(member: Member, game: Mechanic) -> tuple[int, int]:
    return member.side_for(game, "attack").level, member.side_for(game, "defense").level


def _bonuses_of(encounter: Encounter) -> dict[BonusOn, int]:
    amounts: dict[BonusOn, int] = {
        "attack": encounter.attack_bonus,
        "defense": encounter.defense_bonus,
    }
    if encounter.attack_bonus == encounter.defense_bonus:
        amounts = {"both": encounter.attack_bonus}
    return {on: amount for on, amount in amounts.items() if amount}


def bonuses_text(encounter: Encounter, game: Mechanic) -> str:
    """Such as "Each foe has 1 die more in attack and 2 less health". It may be empty."""
    parts = [bonus_text(game, amount, on) for on, amount in _bonuses_of(encounter).items()]
    if health := encounter.health_bonus:
        parts.append(f"{abs(health)} {'more' if health > 0 else 'less'} health")
    who = "The foe" if sum(encounter.foes.values()) == 1 else "Each foe"
    return f"{who} has {', and '.join(parts)}" if parts else ""


def after_scene(campaign: Campaign, scene: Scene) -> Campaign:
    """The campaign, with the wounds that its party has in one of its encounters' scenes."""
    party = dict(campaign.party)
    for member in scene.state.team("party"):
        wounds = member.full_health - scene.state.health[member.id]
        party[member.source] = replace(party[member.source], wounds=wounds)
    return replace(campaign, party=party)


def check_playable(campaign: Campaign, encounters: Sequence[Encounter | Scene]) -> None:
    """Raises RulesError unless all can be played, and names the first that cannot."""
    if why := _party_obstacle(campaign):
        raise RulesError(why, "encounter")
    if not encounters:
        raise RulesError("There are no encounters to get through.", "encounter")
    for encounter in encounters:
        if isinstance(encounter, Encounter) and (why := obstacle(campaign, encounter)):
            raise RulesError(f"{encounter.name or 'An encounter'}: {why}", "encounter")


def adventure_work(campaign: Campaign, encounters: Sequence[Encounter | Scene]) -> Work[Forecast]:
    """The forecast for all of them in order, with no rest. One that has begun is its scene."""
    check_playable(campaign, encounters)
    scenes = []
    for each in encounters:
        scenes.append(each if isinstance(each, Scene) else encounter_scene(campaign, each))
        yield None
    return (yield from forecast_work(scenes[0], then=scenes[1:]))


def through_text(fights: int) -> str:
    """Such as "through all 3 with no rest"."""
    if fights == 1:
        return "through it"
    return "through both with no rest" if fights == 2 else f"through all {fights} with no rest"


def likeliest_stop(forecast: Forecast) -> int | None:
    """The place of the fight in which the party is likeliest to fall, if it ever does."""
    likeliest = max(forecast.stops)
    return forecast.stops.index(likeliest) if likeliest else None


def rebalancing_work(
    campaign: Campaign, encounter: Encounter, difficulty: Difficulty
) -> Work[list[tuple[Change, Encounter]]]:
    """The ways to make an encounter that hard, each with the encounter as it would then be."""
    scene, made = encounter_scene(campaign, encounter), {}

    def rebalance(lever: Lever, by: int) -> tuple[str, Scene]:
        text, changed = rebalanced(scene, lever, by)
        made[lever, by] = _with_change(encounter, lever, by, scene, changed)
        return text, encounter_scene(campaign, made[lever, by])

    now = yield from without_progress(forecast_work(scene))
    if now.difficulty == difficulty:
        return []
    changes = yield from make_fair_work(scene, difficulty, float(now.party_wins), rebalance)
    return [(change, made[change.lever, change.by]) for change in changes]


def _with_change(
    encounter: Encounter, lever: Lever, by: int, scene: Scene, changed: Scene
) -> Encounter:
    """Raises RulesError if a bonus would be out of range."""
    attack, defense = encounter.attack_bonus + by, encounter.defense_bonus + by
    match lever:
        case "attack":
            return replace(encounter, attack_bonus=attack)
        case "skill":
            return replace(encounter, attack_bonus=attack, defense_bonus=defense)
        case "health":
            # Any of the bonus that a limit holds back from every foe would swallow the change.
            idle = min((foe.health_past_limit for foe in scene.state.team("foes")), key=abs)
            return replace(encounter, health_bonus=encounter.health_bonus - idle + by)
        case "foes":
            kinds = {_likeness(foe): foe.source for foe in scene.state.team("foes")}
            foes = (foe.source or kinds[_likeness(foe)] for foe in changed.state.team("foes"))
            return replace(encounter, foes=Counter(foes))


def _likeness(foe: Member) -> Character:
    """A reinforcement has no source, but has this in common with the foe whom they are like."""
    return likeness_of(replace(foe.character, name=foe.name))
