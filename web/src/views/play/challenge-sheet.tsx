// The GM's side of a challenge: setting it, and sending it.

import { SideControl } from "../../components/contest/side-control";
import { useAnswer, useKept } from "../../components/services";
import { ShareLine } from "../../components/sharing/share";
import { catalog } from "../../engine/catalog";
import type { ContestModel } from "../../model/contest";
import { labelsOf } from "../../model/setup";
import { Field, Problem, Toggle } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";

export function ChallengeSheet({ contest, onClose }: { contest: ContestModel; onClose(): void }) {
  // Kept, so that closing the sheet to change a rule does not give the secret away.
  const hides = useKept("hide opposition", false);
  const skillAsked = useKept("challenge skill", "");
  const task = useKept("challenge task", "");
  const setup = contest.setup.value;
  const skill = skillAsked.value;
  const hidden = hides.value;
  const labels = { ...labelsOf(setup, task.value), actor: "", actor_skill: skill };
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
          value={task.value}
          longest={catalog.longestNote}
          onInput={(text) => (task.value = text)}
        />
        <Field
          label="Skill to use"
          placeholder="Athletics"
          value={skill}
          longest={catalog.longestName}
          onInput={(text) => (skillAsked.value = text)}
        />
      </div>
      <SideControl model={contest} side="opponent" column="Challenge" />
      <Toggle checked={hidden} onChange={(next) => (hides.value = next)}>
        Hide the opposition and the odds until they roll
        <small>This hides it from view only: the link still holds it.</small>
      </Toggle>
      {link.error ? (
        <Problem text={link.error.message} />
      ) : (
        link.value && (
          // Inert while out of date, so that a link which still shows the opposition is never sent.
          <div class="stack" inert={link.pending}>
            <ShareLine shared={link.value} />
          </div>
        )
      )}
    </Sheet>
  );
}
