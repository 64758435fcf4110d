import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import assume, given, settings, strategies as st

from pyrules import HighRoll, Labels, LinkError, RulesError, Tales, from_link, sealed, to_link
from pyrules.cli import main
from pyrules.records.link_spelling.envelope import with_check
from pyrules.registry import build_game
from pyrules.sealed.stream import SeededDice
from tests.rules.sealed import independent_checker as stranger
from tests.rules.strategies import games, labels
from tests.samples import SEALED_VECTORS

randoms = st.binary(min_size=16, max_size=16)


def dice_of(proof):
    return proof.result.actor_faces, proof.result.opponent_faces, proof.result.rerolls


@pytest.mark.parametrize("vector", SEALED_VECTORS, ids=lambda vector: vector["key"][:2])
def test_the_frozen_vectors(vector):
    words = Labels(
        *(vector[name] for name in ("player", "opponent_name", "skill", "opponent_skill", "task"))
    )
    game, key = build_game(vector["game"], vector["options"]), bytes.fromhex(vector["key"])
    offer, secret = sealed.offer(game, vector["opponent"], vector["hidden"], labels=words, key=key)
    answer = sealed.answer(offer, vector["actor"], nonce=bytes.fromhex(vector["nonce"]))
    proof = sealed.reveal(answer, vector["secret"])
    assert (offer.commitment.hex(), secret.text) == (vector["commitment"], vector["secret"])
    assert list(map(to_link, (offer, answer, proof))) == [
        vector[name] for name in ("offer", "answer", "proof")
    ]
    faces = (tuple(map(int, vector[f"{role}_faces"].split())) for role in ("actor", "opponent"))
    assert dice_of(proof) == stranger.check(vector["proof"]) == (*faces, vector["rerolls"])
    assert proof.result.winner == vector["winner"]


@settings(max_examples=200)
@given(
    games([HighRoll, Tales]),
    st.integers(0, 4),
    st.integers(0, 4),
    st.booleans(),
    labels,
    randoms,
    randoms,
)
def test_a_stranger_gets_the_same_dice(game, actor, opponent, hidden, words, key, nonce):
    offer, secret = sealed.offer(game, opponent, hidden, labels=words, key=key)
    answer = sealed.answer(offer, actor, nonce=nonce)
    proof = sealed.reveal(answer, secret)
    assume(game.odds(actor, opponent).tie < 1)
    assert stranger.check(to_link(proof)) == dice_of(proof)
    assert [from_link(to_link(each)) for each in (offer, answer, proof)] == [offer, answer, proof]


@pytest.mark.parametrize("vector", SEALED_VECTORS[:3], ids=lambda vector: vector["key"][:2])
def test_every_edit_is_refused_or_no_longer_matches_the_answer(vector):
    body, proof, outcomes = (
        vector["proof"].rpartition(".")[0],
        from_link(vector["proof"]),
        Counter(),
    )
    fields = body.split(".")
    edits = {
        body[:at] + new + body[at + 1 :]
        for at in range(len(body))
        for new in ["", *"012aAhmprs-.", body[at] * 2]
    }
    edits |= {
        ".".join([*fields[:at], *new, *fields[at + cut :]])
        for at in range(1, len(fields) + 1)
        for cut in (0, 1)
        for new in ([], ["aBo"], ["oBo"], ["sBo"], ["tBo"], ["nBo"], ["h"], ["s1"])
    }
    for edited in edits - {body}:
        outcome = "refused"
        with suppress(LinkError):
            opened = from_link(with_check(edited))
            assert opened.answer != proof.answer and opened.answer.offer == proof.answer.offer, (
                edited
            )
            outcome = "another answer"
        outcomes[outcome] += 1
    assert outcomes["refused"] > outcomes["another answer"] > 20


def test_a_hidden_opposition_shows_in_no_way():
    key, words = bytes(16), Labels(opponent="Dragon of the north", opponent_skill="Fire", note="Go")
    small = sealed.offer(HighRoll(), 1, True, labels=Labels(note="Go"), key=key)
    large = sealed.offer(HighRoll(), "100d+5", True, labels=words, key=key)
    links = [to_link(sealed.answer(offer, 2, nonce=key)).split(".") for offer, _ in (small, large)]
    assert [at for at, pair in enumerate(zip(*links, strict=True)) if len(set(pair)) > 1] == [
        3,
        len(links[0]) - 1,
    ]
    assert len(".".join(links[0])) == len(".".join(links[1]))
    assert "100" not in f"{large[1]!r}{large[1]}{large[0].labels}{large[0].opponent}"
    for refused in (
        lambda: to_link(large[1]),
        lambda: from_link(large[1].text),
        lambda: sealed.reveal(sealed.answer(small[0], 2), large[1]),
    ):
        with pytest.raises(RulesError):
            refused()


def test_secrets_and_answers_are_fresh():
    offers = [sealed.offer(Tales(), 3)[0] for _ in range(3)]
    assert len({*offers, *(sealed.answer(offers[0], 3) for _ in range(3))}) == 6


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_every_face_has_as_many_bytes(sides):
    dice = SeededDice(b"")
    dice._bytes = iter([*reversed(range(256))])
    assert set(Counter(dice.faces(256 // sides * sides, sides)).values()) == {256 // sides}


def test_sealed_rolls_follow_the_odds():
    game, rng = HighRoll(ties="reroll"), Random(1)
    offer, secret = sealed.offer(game, 2, key=bytes(16))
    answers = (sealed.answer(offer, 1, nonce=rng.randbytes(16)) for _ in range(2000))
    wins = sum(sealed.reveal(answer, secret).result.winner == "actor" for answer in answers)
    assert abs(wins / 2000 - game.odds(1, 2).win) < 0.03


def test_a_tie_that_might_never_end_is_refused_before_anything_is_sent():
    game = HighRoll("off", "tie", "reroll")
    for step in (
        lambda: sealed.offer(game, "1d+5"),
        lambda: sealed.answer(sealed.offer(game, 99)[0], "1d+5"),
    ):
        with pytest.raises(RulesError, match="tie without end"):
            step()


def test_the_command_line_plays_every_part(capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    offer = run("offer", "tales", "strong", "--hidden", "--name", "Ogre", "--task", "Climb")
    assert (offer["opponent"], offer["labels"]["opponent"]) == (None, "")
    answer, other = (
        run("answer", offer["link"], "weak", "--name", "Mira")["link"] for _ in range(2)
    )
    proof = run("reveal", answer, offer["secret"])
    assert (proof["opponent"], proof["labels"]["opponent"]) == ("+9", "Ogre")
    assert run("check", proof["link"])["matches_answer"] is None
    assert run("check", proof["link"], answer)["matches_answer"] is True
    assert (
        main(["check", proof["link"], other]) == main(["reveal", answer, offer["secret"][:-3]]) == 2
    )
    assert offer["secret"][8:40] not in capsys.readouterr().err
