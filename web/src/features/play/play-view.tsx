// The Play view: the dice, with their controls round the rim. A phone's rim holds nine at most.

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { ownCharacterId } from "../../cast/own-character";
import { CoveredSide } from "../../contest/controls/cover";
import { GameBar, GameOptionsSheet } from "../../contest/controls/game-bar";
import { OddsBar } from "../../contest/controls/odds-bar";
import { SideControl } from "../../contest/controls/side-control";
import { UndoBar } from "../../contest/controls/undo-bar";
import { LiveFelt } from "../../contest/rolling/live-felt";
import { RollBar } from "../../contest/rolling/roll-bar";
import type { PlayHandle, SharedModels } from "../../contest/shared-models";
import { ROLES } from "../../python/api";
import { useServices } from "../../services/use-services";
import { ShareRoll, ShareRollButton } from "../../sharing/share-roll";
import { Button, Problem, Toggle } from "../../ui/controls";
import { lazyExtra, lazySheet } from "../../ui/lazy";
import { Sheet } from "../../ui/sheet";
import { useScreen } from "../../ui/use-screen";
import type { PlayModel } from "./play-model";
import { type Tool, ToolShelf, ToolsSheet } from "./tools";
import "./play.css";

const PlainThrowSheet = lazySheet(() => import("./plain-throw-sheet"));
const GmDiceSheet = lazySheet(() => import("./gm-dice-sheet"));
const ForcesSheet = lazySheet(() => import("../../contest/controls/forces-sheet"));
const OwnRim = lazyExtra(() => import("./own-rim"));
const DamageButton = lazyExtra(() => import("./damage-button"));
const WoundButton = lazyExtra(() => import("./wound-button"));
const RunningLog = lazyExtra(() => import("./running-log"));

type SheetName = "tools" | "throw" | "challenge" | "options" | "share" | "gm" | "forces";

type Props = Pick<SharedModels, "roller" | "router"> & {
  play: PlayModel;
  /** The sheet that sets a challenge, which belongs to another feature. */
  ChallengeSheet: ComponentType<{ play: PlayHandle; onClose(): void }>;
};

export function PlayView({ play, roller, router, ChallengeSheet }: Props) {
  const [sheet, setSheet] = useState<SheetName>();
  const opens = (name: SheetName) => () => setSheet(name);
  const close = () => setSheet(undefined);
  const { contest, onFelt, note } = play;
  const services = useServices();
  const isWide = useScreen(WIDE);
  const isCovered = contest.isCovered.value;
  const isDamageDue = Boolean(play.damageDue.value);
  const isAlone = play.isAlone.value;
  const loneThrow = onFelt.value?.roll.kind === "lone" ? onFelt.value.roll : undefined;
  // Damage follows only a win, so no tool may hint at it while the dice move.
  const hasWon = isDamageDue && !roller.inTheAir.value;
  const isWoundDue = Boolean(onFelt.value) && play.woundDue.value?.serial === onFelt.value?.serial;
  const { characters } = services.storage;
  const ownId = ownCharacterId(services).value;
  // The rim's room is kept from the first paint, so that the felt does not jump when it comes.
  const hasRim = ownId && (!characters.loaded.value || characters.get(characters.heirOf(ownId)));
  // Links do not open in an installed app on iOS, so there pasting one takes the place of Options.
  const { isInstalled } = services.device;
  const hasOptions = isWide || !isInstalled;

  const swapping = "The opponent tries, and the actor resists";
  const swap = tool("Swap sides", "swap", swapping, contest.swap);
  const cover = tool("Cover the opponent", "cover", "Until the player has rolled", play.cover);
  const throwAlone = () => (play.isAloneChosen.value = true);
  const alone = tool("Just my dice", "play", "The GM throws the other side", throwAlone);
  const hasOpenOpponent = !isCovered && !isAlone;
  const tools = [
    tool("Plain throw", "sum", "For damage or a table: 2d, d20…", opens("throw")),
    !isWide && tool("Forces", "plus", "Name what helps or hinders", opens("forces")),
    hasOpenOpponent && alone,
    !hasRim &&
      tool("My character", "characters", "Your skills and health, by the felt", () =>
        router.goTo("characters"),
      ),
    hasOpenOpponent && cover,
    hasOpenOpponent && swap,
    hasOpenOpponent &&
      tool("Challenge by link", "flag", "For a distant player", opens("challenge")),
    !hasOptions && tool("Options", "options", "The die and the rules", opens("options")),
    (hasWon || isWoundDue || loneThrow !== undefined) &&
      tool("Share this roll", "share", "As it stands now", opens("share")),
  ].filter((each) => each !== false);
  const roles = hasOpenOpponent ? ROLES : (["actor"] as const);
  const sideTools = {
    actor: hasOpenOpponent ? [swap] : [],
    opponent: [{ ...cover, name: "Cover it" }, swap],
  };

  /** What the roll on the felt leads on to. */
  function followUp() {
    if (isDamageDue) return <DamageButton play={play} onFail={roller.explain} />;
    if (isWoundDue) return <WoundButton play={play} />;
    if (loneThrow)
      return (
        <button type="button" class="follow-up" onClick={opens("gm")}>
          <small>Enter the</small> <span>GM's dice</span>
        </button>
      );
    return onFelt.value && <ShareRollButton roll={onFelt.value.roll} kind="quiet" />;
  }

  function opponentAndOdds() {
    if (isAlone) {
      const error = contest.error.value;
      return (
        <>
          <Problem text={error?.field === "actor" ? error.message : ""} />
          <Toggle checked onChange={() => (play.isAloneChosen.value = false)}>
            Just my dice <small>Untick it to throw both sides.</small>
          </Toggle>
        </>
      );
    }
    // The opponent's level and the odds would give away what the throw is about to show.
    if (roller.inTheAir.value && onFelt.value?.turnsOver)
      return (
        <>
          <CoveredSide model={contest} />
          <p class="odds-bar hint">The odds come with the verdict.</p>
        </>
      );
    return (
      <>
        <SideControl model={contest} side="opponent" actions={sideTools.opponent} />
        <OddsBar model={contest} main hasButton={isWide} />
      </>
    );
  }

  return (
    <div class="play">
      <h2 class="sr-only">Play</h2>
      <GameBar choice={play} hasOptions={hasOptions}>
        {(isInstalled || isWide) && (
          <Button kind="tool" icon="open" href="#sealed">
            Open a link
          </Button>
        )}
        {isWide && (
          <Button kind="tool" icon="history" href="#history">
            History
          </Button>
        )}
      </GameBar>
      <div class="felt-area">
        <UndoBar model={contest} onUndo={play.undo} />
        <LiveFelt
          model={contest}
          roller={roller}
          shown={onFelt.value}
          note={note.value}
          hideOpponent={isCovered}
          isAlone={isAlone}
          onTap={() => play.roll().catch(roller.explain)}
          onForces={opens("forces")}
        >
          {followUp()}
        </LiveFelt>
        {hasRim && (
          <div class="rim-room">
            <OwnRim play={play} id={ownId} />
          </div>
        )}
      </div>
      <div class="setup">
        <SideControl model={contest} side="actor" actions={sideTools.actor} />
        {opponentAndOdds()}
        {isWide && <ToolShelf tools={tools} note={note} />}
      </div>
      <RollBar model={contest} roller={roller} byHand={isAlone ? [] : roles} roll={play.roll}>
        {!isWide && (
          <Button kind="tool" icon="tools" onClick={opens("tools")}>
            Tools
          </Button>
        )}
      </RollBar>
      {isWide && <RunningLog play={play} roller={roller} router={router} />}
      {sheet === "tools" && <ToolsSheet tools={tools} note={note} onClose={close} />}
      {sheet === "forces" && <ForcesSheet model={contest} roles={roles} onClose={close} />}
      {sheet === "throw" && <PlainThrowSheet play={play} onClose={close} />}
      {sheet === "gm" && loneThrow && (
        <GmDiceSheet play={play} thrown={loneThrow} onClose={close} />
      )}
      {sheet === "challenge" && <ChallengeSheet play={play} onClose={close} />}
      {sheet === "options" && <GameOptionsSheet choice={play} onClose={close} />}
      {sheet === "share" && onFelt.value && (
        <Sheet title="Share this roll" onClose={close}>
          <ShareRoll roll={onFelt.value.roll} />
        </Sheet>
      )}
    </div>
  );
}

function tool(name: string, icon: Tool["icon"], summary: string, run: () => void): Tool {
  return { name, icon, summary, run };
}

/** The style sheets use the same query. */
const WIDE = "(min-width: 860px) and (min-height: 540px)";
