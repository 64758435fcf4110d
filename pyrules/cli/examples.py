"""The examples that end each command's `--help`."""

# One sealed roll, from its challenge to its proof.
_OFFER = "e1.h.fws6.sxxenRLHDG8xnUoeK77QIwzAd33BCOBoCtzivaoAs9I.s3.d0kuMg"
_SECRET = "secret1x457c769f39d8644199c0e5bdbcfbc85bx3364xxx"
_ANSWER = (
    "a1.h.fws6.sxxenRLHDG8xnUoeK77QIwzAd33BCOBoCtzivaoAs9I.s3.-.4.N86Ry94fwbDqa0TxMENt1w.KIQpvg"
)
_PROOF = (
    "q1.h.fws6.sxxenRLHDG8xnUoeK77QIwzAd33BCOBoCtzivaoAs9I.s3.-.4.N86Ry94fw"
    "bDqa0TxMENt1w.-.RXx2nznYZEGZwOW9vPvIWw.7Nw7JA"
)
_WIDEST_IN_SUMMARY = 60

EXAMPLES = {
    "roll": [
        "high-roll 4d 3d",
        "tales weak strong --sides 8 --seed 7",
        'tales "strong, Rain: weak" 9',
    ],
    "resolve": ["high-roll 4d 3d 5,4,2,1 544", "tales 0 9 662 3 --luck explode"],
    "throw": ["1d8+1d4+1", "2d --faces 3,4 --note damage"],
    "odds": ["high-roll 4d 3d", "tales weak average --luck none --json"],
    "table": ["high-roll --csv", "tales --measure tie --markdown"],
    "appendix": ["high-roll", "tales --sides 8 --luck explode"],
    "advise": ["high-roll 6d 80%", "tales strong"],
    "compare": ["high-roll tales", "high-roll 4d 3d tales", "tales tales --other-luck explode"],
    "group": [
        "high-roll 2d 3d 3d 4d v 3d",
        "tales weak,average strong --opponent-throws each --roll",
    ],
    "fight": ["high-roll 4d,3d,12,1d 3d,2d,8,1d", "tales strong,average,4,margin 6,6,6,1"],
    "scene": ["high-roll cast.txt --party 4 --seed 7"],
    "forecast": ["high-roll cast.txt --make hard", "high-roll cast.txt --means PV=health"],
    "offer": ["high-roll 3d --hidden --task Climb --player Mira"],
    "answer": [f"{_OFFER} 4d --name Mira --skill Climbing"],
    "reveal": [f"{_ANSWER} {_SECRET}"],
    "check": [_PROOF, f"{_PROOF} {_ANSWER}"],
    "link": ["r1.h.fws.4.3.5421.544.h.7eUvZA"],
}
"""What follows each command's name."""


def examples_of(command: str) -> str:
    return _listed([f"{command} {rest}" for rest in EXAMPLES[command]])


def first_examples() -> str:
    """One for each command, but for those that need a long link."""
    lines = (f"{command} {examples[0]}" for command, examples in EXAMPLES.items())
    return _listed([line for line in lines if len(line) <= _WIDEST_IN_SUMMARY])


def _listed(lines: list[str]) -> str:
    return "\n  pyrules ".join(["examples:", *lines])
