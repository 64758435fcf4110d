// The half of Odds that is about a whole fight: who is favoured, and what would even it.

import { useEffect, useRef, useState } from "preact/hooks";
import { PlayingByGut, useOddsStyle } from "../../../chances/odds-style";
import { GameBar } from "../../../contest/controls/game-bar";
import type { SharedModels } from "../../../contest/shared-models";
import { type Route, useAddress } from "../../../navigation/router";
import type { FightChange } from "../../../python/api";
import { useAnswer, useServices } from "../../../services/use-services";
import { Button, Problem } from "../../../ui/controls";
import { Awaiting } from "../../../ui/progress";
import { OddsHeading } from "../odds-heading";
import { FightChanges } from "./fight-changes";
import { type Fights, PLACES, type StrikeOrder } from "./fight-model";
import { FighterCard } from "./fighter-card";
import { Outcome } from "./outcome";
import { PickFighterSheet } from "./pick-fighter-sheet";
import "../../../chances/conclusion.css";
import "./fight.css";

type Props = SharedModels & Route & { fights: Fights };

export default function FightView({ fights, router, isApart, isOwn }: Props) {
  const { showsOdds } = useOddsStyle();
  const offerUndo = useUndoNotice();
  const [picking, setPicking] = useState<StrikeOrder>();
  const fight = isApart ? fights.linked : fights.own;
  const { question, attacks } = fight;
  const isCurrent = attacks.every((attack) => attack.isCurrent.value);
  const answer = useAnswer("fight", isCurrent ? question : undefined);
  const problem = attacks.find(({ error }) => error.value)?.error.value ?? answer.error;
  const shared = answer.pending ? undefined : answer.value?.shared;
  useAddress(router, shared?.link, isApart ? undefined : (link) => (fights.address.value = link));
  // Evening it takes many more fights, which wait for this one and for a drag to end.
  const isSettled = !answer.pending && attacks.every((attack) => attack.isSettled.value);

  function adopt() {
    offerUndo("This took the place of your fight.", fights.adopt());
    location.replace("#fight");
  }

  function apply(change: FightChange, said: string) {
    const before = fight.whole;
    fight.apply(change);
    offerUndo(said, () => fight.restore(before));
  }

  return (
    <div class="page stack odds fight">
      <OddsHeading view="fight" shared={shared} />
      {isApart && (
        <p class="prompt heading">
          <span>
            {isOwn
              ? "This is another of your fights. Your latest"
              : "This fight is from a link. Your own"}{" "}
            is as you left it.
          </span>
          <Button onClick={adopt}>{isOwn ? "Use this one" : "Make it mine"}</Button>
        </p>
      )}
      <section
        class="conclusion fight-odds"
        aria-label="Who wins"
        aria-busy={!problem && answer.pending}
      >
        {!problem && <Awaiting label="Working out the fight" answer={answer} />}
        <Problem text={problem?.message} />
        {!problem && answer.value && answer.asked && (
          <Outcome told={answer.value} asked={answer.asked} />
        )}
        {!problem && answer.value?.aside && <p class="hint">{answer.value.aside}</p>}
      </section>
      <GameBar choice={fight}>
        <Button
          kind="tool"
          icon="swap"
          label="Swap who strikes first"
          disabled={!isCurrent}
          onClick={fight.swap}
        >
          Swap
        </Button>
      </GameBar>
      <div class="odds-columns">
        {PLACES.map((at) => (
          <FighterCard key={at} fight={fight} at={at} onPick={() => setPicking(at)} />
        ))}
        {!showsOdds && <PlayingByGut />}
        {showsOdds && !problem && !answer.restart && (
          <FightChanges question={isSettled ? question : undefined} onApply={apply} />
        )}
      </div>
      <p class="hint">
        Fights are our house rule: the two take turns, and each hit deals its damage, less armour.
      </p>
      {picking !== undefined && (
        <PickFighterSheet
          title={`Who strikes ${picking ? "second" : "first"}?`}
          game={fight.contest.game.value}
          onPick={(fighter) => fight.fill(picking, fighter)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </div>
  );
}

/** Only the last change can be undone, and only while its fight is in sight. */
function useUndoNotice() {
  const { notices } = useServices();
  const withdraw = useRef(() => {});
  useEffect(() => () => withdraw.current(), []);
  return (text: string, run: () => void) => {
    withdraw.current();
    notices.offerUndo(text, run);
    const notice = notices.shown.peek().at(-1);
    withdraw.current = () => notice && notices.dismiss(notice);
  };
}
