// One round's lines, each with its dice in small. Arrows lead to the other rounds.

import { useEffect, useRef, useState } from "preact/hooks";
import { SmallDice } from "../../../dice/tray";
import type { LogLine, Role, Tray } from "../../../python/api";
import { LinkedRoll } from "../../../results/attack-lines";
import { TaskState } from "../../../services/controls";
import { ShareButton } from "../../../sharing/share-link";
import { Button, IconButton, Problem } from "../../../ui/controls";
import type { IconName } from "../../../ui/icon";
import { Sheet } from "../../../ui/sheet";
import { inReadingOrder } from "../../../ui/words";
import type { SceneModel } from "../scene-model";
import { type AtTable, useCommands, useSceneAnswer } from "../use-scene";
import { ShareRound } from "./share-round";
import "./round-log.css";

/** On a phone, a longer sentence needs the room of its dice. A tap still shows those. */
const LONGEST_BESIDE_DICE = 36;

export function RoundLog({ scene, board }: AtTable) {
  const { latest, firstRound } = board;
  const [earlier, setEarlier] = useState<number>();
  const number = Math.min(earlier ?? latest.number, latest.number);
  const log = useRef<HTMLElement>(null);
  // New lines are brought into view. Those that are there when the Table opens are not new.
  const end = latest.lines.at(-1)?.line ?? -1;
  const seen = useRef(end);
  useEffect(() => {
    if (end > seen.current) {
      setEarlier(undefined);
      if (log.current) showWithHealth(log.current);
    }
    seen.current = end;
  }, [end]);
  if (!latest.number && !latest.lines.length)
    return (
      <p class="hint log">
        Everyone has a target. Tap someone to change what they do, or just roll.
      </p>
    );
  const isLatest = number === latest.number;
  const title = number ? `Round ${number}` : "Before round 1";
  function arrow(icon: IconName, label: string, to: number) {
    const isPastTheEnd = to < firstRound || to > latest.number;
    const turn = () => setEarlier(to < latest.number ? to : undefined);
    return <IconButton icon={icon} label={label} disabled={isPastTheEnd} onClick={turn} />;
  }
  return (
    <section class="round log" aria-label={title} ref={log}>
      <div class="heading">
        <h3 class="grow">{title}</h3>
        {latest.number > firstRound && arrow("left", "The round before", number - 1)}
        {latest.number > firstRound && arrow("right", "The round after", number + 1)}
        <ShareButton
          title={`Share ${title.toLowerCase()}`}
          kind="quiet"
          sheet={<ShareRound scene={scene} number={number} />}
        />
      </div>
      <div aria-live="polite">
        {isLatest && <Lines scene={scene} lines={latest.lines} />}
        {!isLatest && <EarlierLines scene={scene} number={number} />}
      </div>
      {board.canRetake && !board.due && isLatest && <Retake scene={scene} />}
    </section>
  );
}

/** Shows as much of the round as it can while everyone's health stays in view, if both fit. */
function showWithHealth(log: HTMLElement): void {
  log.scrollIntoView({ block: "nearest" });
  const roster = log.closest(".scene")?.querySelector(".team ul")?.getBoundingClientRect();
  if (!roster || roster.top >= 0) return;
  const rosterHeight = log.getBoundingClientRect().top - roster.top;
  if (rosterHeight < innerHeight / 2) scrollBy(0, Math.floor(roster.top) - 2);
}

/** Once a round is over, Undo takes all of it, which is too much for a slip on its last face. */
function Retake({ scene }: { scene: SceneModel }) {
  const commands = useCommands(scene);
  return (
    <div class="stack tight retake">
      <Button icon="undo" onClick={() => commands.sendThen({ do: "retake" })}>
        Correct the last throw
      </Button>
      <TaskState task={commands} />
    </div>
  );
}

function EarlierLines({ scene, number }: { scene: SceneModel; number: number }) {
  const { value, error, pending } = useSceneAnswer(scene, "round_lines", { number });
  return (
    <div aria-busy={pending} inert={pending}>
      <Lines scene={scene} lines={value?.lines ?? []} />
      <Problem text={error?.message} />
    </div>
  );
}

function Lines({ scene, lines }: { scene: SceneModel; lines: LogLine[] }) {
  const [opened, open] = useState<number>();
  const shown = lines.find(({ line }) => line === opened);
  return (
    <>
      <ol class="attack-lines">
        {lines.map((attack) => (
          <li key={attack.line} data-outcome={attack.outcome}>
            <button
              type="button"
              class="line"
              data-long={attack.brief.length > LONGEST_BESIDE_DICE}
              onClick={() => open(attack.line)}
            >
              <span>{attack.brief.replace(/ (?=\d)/g, "\u00a0")}</span>
              <LineDice line={attack} />
              <b>{attack.figure}</b>
              <span class="sr-only">{attack.text}</span>
            </button>
          </li>
        ))}
      </ol>
      {shown && <LineSheet scene={scene} line={shown} onClose={() => open(undefined)} />}
    </>
  );
}

function LineDice({ line: { dice, dieSides, pairsOff, lucky } }: { line: LogLine }) {
  const [actor, opponent] = dice;
  if (!(actor && opponent)) return null;
  const small = (tray: Tray, side: Role) => (
    <SmallDice {...{ tray, side, pairsOff }} sides={dieSides} isLucky={lucky === side} />
  );
  return (
    <span class="line-dice" aria-hidden="true">
      {small(actor, "actor")}
      {small(opponent, "opponent")}
    </span>
  );
}

type LineSheetProps = { scene: SceneModel; line: LogLine; onClose(): void };

function LineSheet({ scene, line, onClose }: LineSheetProps) {
  const commands = useCommands(scene, onClose);
  const takeBack = (
    <Button icon="undo" onClick={() => commands.sendThen({ do: "take_back", line: line.line })}>
      Take it back
    </Button>
  );
  return (
    <Sheet title={line.brief} onClose={onClose}>
      {(!line.link || line.outcome === "healed") && (
        <p class="preview">{inReadingOrder(line.text)}</p>
      )}
      {line.link ? <LinkedRoll link={line.link}>{takeBack}</LinkedRoll> : takeBack}
      <TaskState task={commands} />
    </Sheet>
  );
}
