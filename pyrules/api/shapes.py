"""All that the page sends and gets. Exact fractions cross as "p/q" strings.

Only type checkers and the build import this, so it costs the page nothing at start-up.
"""

from typing import Literal, NotRequired, TypedDict

from pyrules.analysis.claim_checks import Verdict as Verdict
from pyrules.analysis.margins import Outcome as Outcome
from pyrules.core.judgement import Fate as Fate
from pyrules.core.options import Source as Source
from pyrules.core.sides import Role as Role
from pyrules.links.shareable import Reading as Reading
from pyrules.text.wording import Measure as Measure

# Replies.

Refusal = Literal["input", "damaged", "newer", "limit", "fault"]


class Problem(TypedDict):
    message: str
    field: str
    reason: Refusal


class Answered(TypedDict):
    value: object


class Refused(TypedDict):
    error: Problem


class Paused(TypedDict):
    job: int
    progress: float


Reply = Answered | Refused | Paused

# Games, contests and odds.


class Game(TypedDict):
    key: str
    options: dict[str, str | int]


class Side(TypedDict):
    text: str
    level: int
    modifier: int


class TypedSide(Side):
    lasting: str
    """Clean text that keeps any ranks, and so holds on another die."""


class Contest(TypedDict):
    game: Game
    actor: Side
    opponent: Side


class ContestInput(TypedDict):
    """A contest with its sides as typed, for Python to read."""

    game: Game
    actor: str
    opponent: str


class Rank(TypedDict):
    name: str
    level: int


class Scale(TypedDict):
    noun: str
    isPool: bool
    low: int
    high: int
    everydayHigh: int
    modifierLimit: int
    stepName: str
    ranks: list[Rank]


class Chance(TypedDict):
    exact: str
    share: float
    percent: str
    words: str


class Worded(TypedDict):
    """`words` says the same with no chance as a figure."""

    text: str
    words: str


class Target(Chance):
    """A chance that is also said in d20 and percentile terms."""

    d20: str
    d100: str


class Odds(TypedDict):
    win: Target
    tie: Chance
    lose: Chance


class DiceCounts(TypedDict):
    actor: int
    opponent: int


class Summary(Contest):
    """All that the sliders and the odds bar need."""

    title: str
    scale: Scale
    odds: Odds
    dieSides: int
    dice: DiceCounts


# The catalog.


class Choice(TypedDict):
    value: str | int
    label: str
    source: Source
    meaning: str


class Option(TypedDict):
    """`absent` is the value of a stored or shared record that lacks the option."""

    name: str
    label: str
    prominent: bool
    absent: str | int
    choices: list[Choice]


class Mechanic(TypedDict):
    key: str
    title: str
    summary: str
    marginName: str
    playable: bool
    options: list[Option]
    reading: str
    opening: Summary
    otherDice: list[Summary]


class Catalog(TypedDict):
    version: str
    longestName: int
    longestNote: int
    mostHealth: int
    mostActors: int
    mostFighters: int
    mostAttacks: int
    defenses: list[str]
    mechanics: list[Mechanic]


# Rolls.


class Labels(TypedDict):
    actor: str
    opponent: str
    actor_skill: str
    opponent_skill: str
    note: str


class LabelsInput(TypedDict, total=False):
    actor: str
    opponent: str
    actor_skill: str
    opponent_skill: str
    note: str


class FacesInput(TypedDict):
    actor: NotRequired[str]
    opponent: NotRequired[str]


class Due(TypedDict):
    dice: int
    extra: bool
    prompt: str


class Die(TypedDict):
    face: int
    value: int
    extra: bool
    sides: NotRequired[int]
    """In a plain throw, whose dice may differ."""


class Group(TypedDict):
    value: int
    dice: list[Die]
    fate: Fate
    added: int | None


class Tray(TypedDict):
    side: str
    faces: list[int]
    groups: list[Group]


class RollRecord(TypedDict):
    """What the history list shows without asking again. All of it follows from the link."""

    link: str
    title: str
    verdict: str
    winner: Role | Literal["tie"] | None
    note: str
    chance: Chance | None
    origin: str
    byHand: bool
    sealed: NotRequired[bool]
    round: NotRequired[int]
    """Of a scene, whose name is the note."""


class Thrown(TypedDict):
    record: RollRecord
    hint: str
    explanation: str
    dieSides: int


class Headline(TypedDict):
    """The verdict in two parts, so that a long name can be cut short."""

    name: str
    rest: str


class Harm(TypedDict):
    outcome: str
    tray: Tray | None


class ContestRoll(Thrown):
    kind: Literal["roll"]
    harm: Harm | None
    contest: Contest
    labels: Labels
    headline: Headline
    lucky: Role | None
    margin: int
    story: str
    rerolls: int
    pairsOff: bool
    actor: Tray
    opponent: Tray


class PlainThrow(Thrown):
    kind: Literal["throw"]
    total: int
    tray: Tray


Roll = ContestRoll | PlainThrow

# Casts, scenes, groups and fights.

Throws = Literal["once", "each"]


class Skill(TypedDict):
    name: str
    game: str
    value: str
    damage: NotRequired[str]


class Member(TypedDict):
    name: str
    skills: list[Skill]
    health: NotRequired[int]


class Fighter(TypedDict):
    name: str
    attack: str
    defense: str
    health: int
    damage: str
    attack_skill: NotRequired[str]
    defense_skill: NotRequired[str]


class Pairing(TypedDict):
    attacker: int
    target: int
    attack_faces: NotRequired[str]
    defense_faces: NotRequired[str]
    damage_faces: NotRequired[str]


class Blow(TypedDict):
    """The attack of the pairing at this `place`, and the health that it has `taken`."""

    place: int
    taken: int
    record: RollRecord


class Round(TypedDict):
    kind: Literal["round"]
    title: str
    attacks: list[RollRecord]


class GroupRoll(TypedDict):
    kind: Literal["group"]
    record: RollRecord
    isShared: bool
    rolls: list[ContestRoll]


class GroupOdds(TypedDict):
    """`atLeast` starts from one."""

    all: Chance
    most: Chance
    any: Chance
    atLeast: list[Chance]


class Cast(TypedDict):
    kind: Literal["cast"]
    members: list[Member]


class Striker(TypedDict):
    """`attack` is against the other's defense."""

    name: str
    health: int
    damage: str
    attack: Contest


class FightView(TypedDict):
    kind: Literal["fight"]
    fighters: list[Striker]


class FightStep(TypedDict):
    fighter: Literal["first", "second"]
    change: Literal["attack", "defense", "health", "strikes first"]
    win: Worded
    gain: str


# Sealed rolls.


class Seal(TypedDict):
    """An offer. Its `id` is its commitment."""

    id: str
    offer: str
    line: str
    task: str
    player: str


class Sealing(TypedDict):
    seal: Seal
    secret: str


class Offer(TypedDict):
    """Where it is hidden, the summary's opponent is only a stand-in."""

    kind: Literal["offer"]
    seal: Seal
    hidden: bool
    labels: Labels
    summary: Summary


class Answer(TypedDict):
    kind: Literal["answer"]
    seal: Seal
    answer: str
    line: str


class Proof(TypedDict):
    kind: Literal["proof"]
    seal: Seal
    answer: str
    roll: ContestRoll


Sealed = Offer | Answer | Proof

# Links.


class OddsSettings(TypedDict):
    reading: Reading
    measure: Measure
    large_table: bool
    target: str


class Challenge(TypedDict):
    kind: Literal["challenge"]
    summary: Summary
    hidden: bool
    labels: Labels
    line: str
    link: str


class OddsView(TypedDict):
    kind: Literal["odds"]
    summary: Summary
    view: OddsSettings


class CompareView(TypedDict):
    kind: Literal["compare"]
    left: Contest
    right: Contest
    note: str


Opened = Roll | Challenge | OddsView | CompareView | Round | GroupRoll | Cast | FightView | Sealed


class RollText(TypedDict):
    text: str
    markdown: str
    bbcode: str


class RoundText(RollText):
    link: str | None


class Shared(TypedDict):
    link: str
    line: str


# The Odds and Compare views.

Bar = TypedDict(
    "Bar",
    {
        "outcome": Outcome,
        "label": str,
        "tick": str,
        "exactly": Chance,
        "at-least": Chance,
        "at-most": Chance,
    },
)


class Figure(TypedDict):
    exact: str
    text: str


Mean = Figure | None


class Margins(TypedDict):
    rules: str
    fileStem: str
    bars: list[Bar]
    meanWin: Mean
    meanLose: Mean


class Step(TypedDict):
    role: Role
    change: str
    contest: Contest
    win: Chance
    gain: str


class Opposition(TypedDict):
    opponent: Side
    win: Chance


class Rung(Opposition):
    name: str
    aim: str
    inReach: bool


class Advice(TypedDict):
    above: Opposition | None
    below: Opposition | None
    nearest: str
    inReach: bool


class Cell(TypedDict):
    opponent: Side
    value: float
    text: str
    short: str
    words: str


class TableRow(TypedDict):
    actor: Side
    cells: list[Cell]


class Table(TypedDict):
    caption: str
    title: str
    rules: str
    fileStem: str
    rows: list[TableRow]


class Exports(TypedDict):
    fileStem: str
    markdown: str
    csv: str


class Level(TypedDict):
    side: Side
    dice: int


class Everyday(TypedDict):
    """`odds[places[row][column]]` are those of that actor against that opponent."""

    odds: list[Odds]
    places: list[list[int]]
    actor: list[Level]
    opponent: list[Level]


class Translation(TypedDict):
    contest: Contest
    win: Chance


class Pair(TypedDict):
    """The two games that an answer is about: by short names, and with every option."""

    names: list[str]
    rules: list[str]
    fileStem: str


class Conclusion(Pair):
    findings: list[Worded]


class CurvePoint(TypedDict):
    advantage: int
    summary: Summary


class Curves(Pair):
    points: list[list[CurvePoint]]


class Overlay(Pair):
    bars: list[list[Bar]]


class Edges(Pair):
    """Each game's chance with its small edge, in a fight to each number of `hits`."""

    hits: list[int]
    edges: list[str]
    wins: list[list[Chance]]


class Fight(TypedDict):
    """An endless fight has no `rounds`."""

    win: Chance
    lose: Chance
    rounds: Mean
    shared: Shared


class Trait(TypedDict):
    name: str
    meaning: str


class Character(TypedDict):
    game: Game
    title: str
    basis: str
    cells: list[Worded]


class Characters(TypedDict):
    measures: list[Trait]
    rows: list[Character]


# The Rules view.


class Point(TypedDict):
    source: Source
    text: str
    reason: str


class Example(TypedDict):
    caption: str
    roll: Roll


class Guide(TypedDict):
    credit: str
    points: list[Point]
    examples: list[Example]


class Claim(TypedDict):
    about: str
    claim: Worded
    verdict: Verdict
    finding: str
    contest: str
    link: str


# History.


class Unreadable(TypedDict):
    problem: str


class StoredRoll(TypedDict):
    time: str
    link: str


class Tally(TypedDict):
    """The count so far, which the page hands back with the next batch."""

    faces: dict[str, list[int]]
    contests: int
    wins: int
    expected_wins: float
    win_variance: float


class WinsLuck(TypedDict):
    contests: int
    count: int
    expected: str
    reading: Worded


class DieLuck(TypedDict):
    sides: int
    counts: list[int]
    expected: float
    reading: Worded


class Luck(TypedDict):
    tally: Tally
    wins: WinsLuck
    dice: list[DieLuck]
