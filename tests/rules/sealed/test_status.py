"""What each device concludes, in every order in which links can reach it."""

from dataclasses import replace
from functools import cache

import pytest

from pyrules import HighRoll, Labels, RulesError, from_link, sealed, to_link
from pyrules.sealed.copies import ChallengeCopy, HeldCopies, after_opening
from pyrules.sealed.group import players_in
from pyrules.sealed.status import status_of_copy, status_of_link
from tests.rules.page.test_requests import ask

GAME = HighRoll()


def challenge(player=""):
    return sealed.offer(GAME, 3, True, labels=Labels(actor=player, note="Climb", opponent="Cliff"))


def as_kept(offer, secret=None):
    kept = {"id": f"{'gm' if secret else 'player'} {offer.commitment.hex()}"}
    return kept | {"offer": to_link(offer)} | ({"secret": secret.text} if secret else {})


def paste(links, held):
    text = "\n".join(f"Mira: https://a.example/#{it}" for it in links)
    return ask("paste", {"text": text, "held": held})["value"]


def trust(holding, proof, pasted=()):
    return status_of_link(after_opening(holding, proof), proof, pasted).proof_check.trust


def every_evening(player):
    """Each state that honest people can reach, as (holdings by device, links sent so far).

    The GM may try their own challenge, and restores a backup on a spare device at any moment.
    They reveal from either device, once. Mira and Borin both answer, if they are let.
    """
    offer, secret = challenge(player)
    answers = {it: sealed.answer(offer, 4, name=it) for it in ("Mira", "Borin", "GM")}
    proof_of = cache(lambda answer: sealed.reveal(answer, secret))
    start = {"GM": HeldCopies(ChallengeCopy(offer, secret)), "spare": None}
    start |= dict.fromkeys(("Mira", "Borin", "onlooker"), HeldCopies())
    found = {(tuple(start.items()), frozenset([offer]))}
    waiting = list(found)
    while waiting:
        devices, links = state = waiting.pop()
        yield state
        held, steps = dict(devices), []
        if not held["spare"]:
            steps.append(({"spare": held["GM"]}, ()))
        for name, holding in filter(lambda it: it[1], devices):
            for link in links:
                opened = after_opening(holding, link)
                stands = status_of_link(opened, link)
                steps.append(({name: opened}, ()))
                is_trial = name == "GM" and stands.action == "send offer" and not opened.player
                if name in answers and (stands.action == "answer" or is_trial):
                    part = ChallengeCopy(offer, answer=answers[name])
                    steps.append(({name: replace(opened, player=part)}, [part.answer][is_trial:]))
                if stands.action == "reveal" and not any(map(is_proof, links)):
                    proof = proof_of(stands.about)
                    taken = replace(opened.gm, answer=stands.about, proof=proof)
                    steps.append(({name: replace(opened, gm=taken)}, [proof]))
        for change, sent in steps:
            if (state := (tuple((held | change).items()), links | {*sent})) not in found:
                found.add(state)
                waiting.append(state)


def is_proof(link):
    return isinstance(link, sealed.Proof)


@pytest.mark.exhaustive
@pytest.mark.parametrize("player", ["", "Mira"])
def test_in_every_honest_order_nobody_is_doubted_and_one_answer_is_revealed(player):
    trusts = set()
    for devices, links in every_evening(player):
        for proof in filter(is_proof, links):
            # Borin taking Mira's named challenge is a real conflict for her, and tested below.
            if player and proof.answer.name != player:
                continue
            for name, holding in filter(lambda it: it[1], devices):
                trusts.add((name, name == proof.answer.name, trust(holding, proof)))
                after = after_opening(holding, proof)
                for link in links - {proof}:
                    stands = status_of_link(after_opening(after, link), link)
                    assert stands.action != "reveal" or stands.about == proof.answer
    assert {(name, found) for name, is_theirs, found in trusts if is_theirs} == {
        (name, "verified") for name in ([player] if player else ["Mira", "Borin"])
    }
    assert {found for name, _, found in trusts if name == "onlooker"} == {"not yet checked"}
    assert ("Borin", False, "another player's") in trusts
    assert {("spare", False, "not yet checked"), ("spare", False, "verified")} <= trusts
    assert "in conflict" not in {found for _, _, found in trusts}


def test_a_conflict_needs_evidence_and_says_only_what_was_seen():
    offer, secret = challenge("Mira")
    ours, other = sealed.answer(offer, 5), sealed.answer(offer, 2, name="Borin")
    proof, mine = sealed.reveal(other, secret), ChallengeCopy(offer, answer=ours)
    found = status_of_link(HeldCopies(player=mine), proof).proof_check
    assert (
        found.trust == "in conflict" and "Mira at 5d" in found.text and "Borin at 2d" in found.text
    )
    assert trust(HeldCopies(ChallengeCopy(offer, secret, answer=ours)), proof) == "in conflict"
    assert trust(HeldCopies(), proof, [ours]) == "in conflict"
    assert trust(HeldCopies(player=mine), proof, [other]) == "in conflict"
    assert trust(HeldCopies(player=replace(mine, is_draft=True)), proof) == "not yet checked"
    # The true roll is still known for what it is, when it comes.
    doubting = after_opening(HeldCopies(player=mine), proof)
    assert trust(doubting, sealed.reveal(ours, secret)) == "verified"


def test_an_answer_made_up_in_a_players_name_is_a_conflict_even_on_an_open_link():
    offer, secret = challenge()
    ours = sealed.answer(offer, 5, name="Mira")
    made_up = sealed.reveal(replace(ours, nonce=bytes(16), name="mira "), secret)
    assert trust(HeldCopies(player=ChallengeCopy(offer, answer=ours)), made_up) == "in conflict"
    assert trust(HeldCopies(), made_up, [made_up.answer]) == "verified"


def test_a_roll_from_another_challenge_is_never_a_conflict():
    awaited = HeldCopies(awaited=(sealed.answer(challenge("Mira")[0], 5),))
    for name, found in (("Borin", "another player's"), ("Mira", "not yet checked")):
        offer, secret = challenge(name)
        proof = sealed.reveal(sealed.answer(offer, 3), secret)
        assert trust(awaited, proof) == found
        assert trust(awaited, proof, [proof.answer]) == "verified"
        assert trust(HeldCopies(), proof, awaited.awaited) == "not yet checked"
        assert (
            trust(HeldCopies(), proof, [proof.answer, sealed.answer(offer, 4)]) == "not yet checked"
        )


def test_the_first_answer_seen_stays_first_and_a_late_one_gets_its_own_challenge():
    offer, secret = challenge()
    first, later = (sealed.answer(offer, 4, name=it) for it in ("Mira", "Borin"))
    held = after_opening(after_opening(HeldCopies(ChallengeCopy(offer, secret)), first), later)
    assert status_of_copy(held.gm).about == first
    assert "Mira at 4d came first" in status_of_link(held, later).text
    taken = HeldCopies(replace(held.gm, answer=first))
    assert [status_of_link(taken, it).action for it in (first, later)] == ["reveal", "offer again"]
    again = ask("offer_again", {"answer": to_link(later), "secret": secret.text})["value"]
    own = from_link(again["shared"]["link"])
    assert own.labels == Labels(actor="Borin", note="Climb") and own.commitment != offer.commitment
    result = sealed.reveal(sealed.answer(own, 4), again["made"][0]["secret"]).result
    assert (result.opponent.text, result.labels.opponent) == ("3d", "Cliff")


def test_every_answer_that_was_not_taken_can_still_be_reached():
    offer, secret = challenge()
    first, later = (sealed.answer(offer, 4, name=it) for it in ("Mira", "Borin"))
    held, proof = (
        HeldCopies(ChallengeCopy(offer, secret, seen=(first, later))),
        sealed.reveal(first, secret),
    )
    assert (status_of_copy(held.gm).others, status_of_link(held, later).others) == (
        (later,),
        (first,),
    )
    for gm in (replace(held.gm, answer=first, proof=proof), replace(held.gm, other_proof=proof)):
        assert status_of_copy(gm).others == status_of_link(HeldCopies(gm), proof).others == (later,)


def test_a_gms_trial_is_not_offered_in_the_place_of_the_players_answer():
    offer, secret = challenge("Mira")
    trial, real = sealed.answer(offer, 1), sealed.answer(offer, 4)
    held = HeldCopies(
        ChallengeCopy(offer, secret, seen=(trial, real)), ChallengeCopy(offer, answer=trial)
    )
    assert status_of_link(held, offer).about == real and status_of_link(held, real).others == ()
    assert "written on this device" in status_of_link(held, trial).text
    seen = {"seen": to_link(trial), "seenLater": [to_link(real)]}
    kept = [as_kept(offer, secret) | seen, as_kept(offer) | {"answer": to_link(trial)}]
    assert ask("inbox", {"held": kept})["value"][0]["about"]["link"] == to_link(real)


def test_a_roll_seen_as_a_player_binds_a_secret_that_is_restored_later():
    offer, secret = challenge()
    ours, late = (sealed.answer(offer, 4, name=it) for it in ("Mira", "Borin"))
    seen = after_opening(
        HeldCopies(player=ChallengeCopy(offer, answer=ours)), sealed.reveal(ours, secret)
    )
    restored = after_opening(replace(seen, gm=ChallengeCopy(offer, secret)), late)
    assert status_of_link(restored, late).action == "offer again"


def test_a_draft_keeps_its_link_until_it_is_changed():
    asked = {"offer": to_link(challenge()[0]), "actor": "4", "name": "Mira", "skill": ""}
    draft = ask("answer", asked | {"draft": ""})["value"]["link"]
    assert ask("answer", asked | {"draft": draft, "actor": "4d"})["value"]["link"] == draft
    changed = from_link(ask("answer", asked | {"draft": draft, "actor": "5"})["value"]["link"])
    assert changed.actor.text == "5d" and changed.nonce != from_link(draft).nonce


def test_an_altered_or_removed_challenge_cannot_be_revealed():
    offer, secret = challenge()
    altered = sealed.answer(replace(offer, labels=Labels(note="Step over")), 4)
    held = HeldCopies(ChallengeCopy(offer, secret))
    assert (
        after_opening(held, altered) == held
        and "altered copy" in status_of_link(held, altered).text
    )
    removed = HeldCopies(replace(held.gm, is_removed=True))
    assert status_of_link(removed, sealed.answer(offer, 4)).action == "restore"


def test_a_paste_takes_every_answer_in_it():
    asked = {"game": {"key": "tales", "options": {}}, "opponent": "9", "hidden": True, "labels": {}}
    made = ask("offers", {**asked, "players": ["Mira", "Borin", "Wren"]})["value"]
    held = [{**it["seal"], "id": f"gm {it['seal']['id']}", **it} for it in made["made"]]
    answers = [to_link(sealed.answer(it, 6)) for it in from_link(made["shared"]["link"]).offers]
    text = "\n".join(f"[20:0{at}] https://a.example/#{it} go!" for at, it in enumerate(answers))
    for pasted, count in ((text, 3), (f"{text} #v1.2.3", 3), (text[:-8], 2)):
        found = ask("paste", {"text": pasted, "held": held})["value"]
        assert [it["seen"] for it in found["learnt"]] == found["taken"] == answers[:count]
        assert bool(found["problem"]) == (count < 3)
    listed = ask(
        "inbox", {"held": [held[0] | found["learnt"][0], held[2], {**held[1], "offer": "x"}]}
    )
    assert [it and (it["move"], it["opponent"]) for it in listed["value"]] == [
        *(("you", "+9"), ("the player", "+9"), None)
    ]


def listed(held):
    return [row["isListed"] for row in ask("inbox", {"held": held})["value"]]


@pytest.mark.parametrize(("dice", "verdict"), [("0d-5", "Cliff wins"), ("30d", "Mira wins")])
def test_a_roll_is_listed_with_its_player_and_task_whoever_wins(dice, verdict):
    labels = Labels(actor="Mira", note="Climb", opponent="Cliff")
    offer, secret = sealed.offer(GAME, 3, True, labels=labels, key=bytes(16))
    proof = sealed.reveal(sealed.answer(offer, dice, nonce=bytes(16)), secret)
    line = f"Climb: Mira ({dice}) v Cliff (3d). {verdict} by {proof.result.margin}"
    done = {"answer": to_link(proof.answer), "proof": to_link(proof)}
    for kept in (as_kept(offer, secret), as_kept(offer)):
        assert ask("inbox", {"held": [kept | done]})["value"][0]["about"]["line"] == line
    choices = paste([to_link(proof), to_link(proof.result)], [])["links"]
    assert [choice["line"] for choice in choices] == [line, line]


def test_a_pasted_roll_goes_to_the_history_of_those_whose_roll_it_is():
    offer, secret = challenge()
    answer, other = (to_link(sealed.answer(offer, 4, name=name)) for name in ("Mira", "Borin"))
    proof = to_link(sealed.reveal(from_link(answer), secret))
    for held, is_kept in (
        ([as_kept(offer) | {"answer": answer}], True),
        ([as_kept(offer, secret) | {"answer": answer}], True),
        ([as_kept(offer, secret)], True),
        ([as_kept(offer, secret) | {"answer": other}], False),
        ([as_kept(offer) | {"answer": other}], False),
        ([], False),
    ):
        rolls = paste([proof, answer, proof], held)["rolls"]
        assert [roll["link"] for roll in rolls] == ([proof] if is_kept else [])


def test_a_draft_under_a_wrong_name_goes_once_the_task_is_answered():
    def written(offer, is_draft):
        return as_kept(offer) | {"answer": to_link(sealed.answer(offer, 4)), "isDraft": is_draft}

    (mira, secret), (borin, _) = challenge("Mira"), challenge("Borin")
    wrong, sent = written(borin, True), written(mira, False)
    assert listed([wrong, written(mira, True)]) == [True, True]
    assert listed([wrong, sent]) == listed([wrong, sent | {"isRemoved": True}]) == [False, True]
    assert listed([written(borin, False), sent]) == [True, True]
    assert listed([written(challenge("Mira")[0], True), sent]) == [True, True]
    swim, _ = sealed.offer(GAME, 3, True, labels=Labels(actor="Borin", note="Swim"))
    assert listed([written(swim, True), sent]) == [True, True]
    assert listed([as_kept(mira, secret), sent]) == [True, False]  # That is the GM's trial.


def test_whatever_is_found_in_a_chat_has_been_sent():
    offer, secret = challenge("Mira")
    answer = sealed.answer(offer, 4)
    proof = to_link(sealed.reveal(answer, secret))
    unsent = as_kept(offer, secret) | {"wasSent": ""}
    taken = unsent | {"answer": to_link(answer)}
    assert paste([to_link(offer)], [unsent])["learnt"][0]["wasSent"] == to_link(offer)
    learnt = paste([proof, to_link(offer)], [taken | {"proof": proof}])["learnt"]
    assert learnt[0]["wasSent"] == proof
    draft = as_kept(offer) | {"answer": to_link(answer), "isDraft": True}
    assert paste([to_link(answer)], [draft])["learnt"][0]["isDraft"] is False

    def opened(kept):
        return ask("challenge_status", {"link": proof, "held": [kept], "pasted": ""})["value"]

    assert opened(taken)["learnt"][0]["wasSent"] == proof
    assert opened(taken | {"proof": proof})["learnt"] == []  # A GM may look before sending.


def test_an_imported_secret_is_not_revealed_until_the_chat_has_been_checked():
    (offer, secret), (borin, _) = challenge("Mira"), challenge("Borin")
    answer, earlier = sealed.answer(offer, 4), sealed.answer(offer, 5)
    group, proof = sealed.GroupOffer((offer, borin)), sealed.reveal(earlier, secret)
    imported = as_kept(offer, secret) | {"needsCheck": True}

    def action(kept):
        asked = {"link": to_link(answer), "held": [kept], "pasted": ""}
        return ask("challenge_status", asked)["value"]["action"]

    def after(*chat, damaged=()):
        return action(*paste([*damaged, *map(to_link, chat)], [imported])["learnt"])

    assert action(imported) == after(answer) == after(offer) == "check chat"
    assert (
        after(borin, answer) == after(offer, answer, damaged=[to_link(proof)[:-3]]) == "check chat"
    )
    assert after(offer, answer) == after(group, answer) == after(answer, offer) == "reveal"
    assert after(offer, earlier, proof, answer) == after(proof) == "offer again"
    assert after(offer, answer, sealed.reveal(answer, secret)) == "see roll"
    assert action(imported | {"needsCheck": False}) == "reveal"
    # An answer that the first device took can only give the same roll again.
    assert action(imported | {"answer": to_link(answer)}) == "reveal"


def test_a_paste_drops_no_link_in_silence():
    offer, secret = challenge()
    held = [as_kept(offer, secret)]
    answers = [to_link(sealed.answer(offer, 4, name=f"P{at}")) for at in range(70)]
    assert paste([to_link(offer), *answers], held)["taken"] == [to_link(offer), *answers]
    assert "in parts" in ask("paste", {"text": "chat " * 5000, "held": held})["error"]["message"]
    first, second = answers[:2]
    assert "A link in that will not open" in paste([first[:-3], second], held)["problem"]
    for cut in (40, first.rindex(".") + 1):
        assert not paste([first, f"{first[:cut]}…", second], held)["problem"]
    # What the inbox would not show is left for the reader to open.
    altered = to_link(sealed.answer(replace(offer, labels=Labels(note="Step over")), 4))
    assert paste([first, altered], held)["taken"] == [first]
    assert paste([first, second], [held[0] | {"isRemoved": True}])["taken"] == []
    roll = to_link(sealed.reveal(from_link(second), secret))
    assert paste([first, roll], [as_kept(offer) | {"answer": first}])["taken"] == [first]


@pytest.mark.parametrize(
    "after",
    ["#v1.2.3", "(#v2.0.1-beta)", "https://a.example/notes#v1.2.3", "#r2.d2", "#c1.5", "v1.2"],
)
def test_a_tag_after_a_good_link_is_only_a_tag(after):
    offer, _ = challenge()
    assert from_link(f"https://a.example/#{to_link(offer)} {after}") == offer


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Borin, son of Thorin", ["Borin, son of Thorin"]),
        ("Mira, Borin, Son of Thorin & Wren", ["Mira", "Borin, Son of Thorin", "Wren"]),
        ("mira, borin, the red, and wren,", ["mira", "borin, the red", "wren"]),
        ("Ash, slayer of giants, Tom, Jr.", ["Ash, slayer of giants", "Tom, Jr."]),
        ("Mira and the Doctor, Lady Wren", ["Mira", "the Doctor", "Lady Wren"]),
        ("Salt and Pepper, Mira, The Kid", ["Salt and Pepper", "Mira", "The Kid"]),
        ("Mira; Smith, John\nWren", ["Mira", "Smith, John", "Wren"]),
        (" ", []),
    ],
)
def test_the_names_in_a_list(text, names):
    assert players_in(text, known=["salt and pepper", "The Kid"]) == names


def test_one_link_never_gives_two_players_one_commitment():
    mira, borin = challenge("Mira")[0], challenge("Borin")[0]
    group = sealed.GroupOffer((mira, borin))
    assert from_link(to_link(group)) == group
    for unfit in (replace(borin, commitment=mira.commitment), challenge("MIRA")[0], challenge()[0]):
        with pytest.raises(RulesError):
            sealed.GroupOffer((mira, unfit))
