// The GM's side of a challenge: setting it, and sending it.

import { SideControl } from "../../contest/side-control";
import { catalog } from "../../engine/catalog";
import { useAnswer } from "../../engine/use-answer";
import { ShareOptions } from "../../sharing/share";
import { play } from "../../state/contests";
import { labelsOf, note } from "../../state/rolling";
import { tabSignal } from "../../state/tab-memory";
import { Field, Problem, Toggle } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";

// Kept, so that closing the sheet to change a rule does not give the secret away.
const hides = tabSignal("hide opposition", false);
const skillAsked = tabSignal("challenge skill", "");

export function ChallengeSheet({ onClose }: { onClose(): void }) {
  const setup = play.setup.value;
  const skill = skillAsked.value;
  const hidden = hides.value;
  const labels = { ...labelsOf(setup, note.value), actor: "", actor_skill: skill };
  const link = useAnswer("challenge_link", {
    game: setup.game,
    opponent: setup.opponent.text,
    hidden,
    labels,
  });
  return (
    <Sheet title="Set a challenge" onClose={onClose}>
      <p class="hint">They open the link, choose their side, roll, and send the roll back.</p>
      <div class="row even top">
        <Field
          label="The task"
          placeholder="Leap the chasm"
          value={note.value}
          longest={catalog.longestNote}
          onInput={(text) => (note.value = text)}
        />
        <Field
          label="Skill to use"
          placeholder="Athletics"
          value={skill}
          longest={catalog.longestName}
          onInput={(text) => (skillAsked.value = text)}
        />
      </div>
      <SideControl model={play} side="opponent" column="Challenge" />
      <Toggle checked={hidden} onChange={(next) => (hides.value = next)}>
        Hide the opposition and the odds until they roll
        <small>This hides it from view only: the link still holds it.</small>
      </Toggle>
      {link.error ? (
        <Problem text={play.error.value ? undefined : link.error.message} />
      ) : (
        link.value && (
          // Inert while out of date, so that a link which still shows the opposition is never sent.
          <div class="stack" inert={link.pending}>
            <ShareOptions {...link.value} />
          </div>
        )
      )}
    </Sheet>
  );
}
