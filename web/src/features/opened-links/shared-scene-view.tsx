// A round, a group's roll or a cast, opened from a link. Nothing is kept until the reader says so.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CastPreview } from "../../cast/cast-preview";
import { useUpdates } from "../../cast/use-updates";
import type { Cast, GroupRoll, Round } from "../../python/api";
import { AttackLines } from "../../results/attack-lines";
import { GroupResult } from "../../results/group-result";
import { KeepButton } from "../../results/roll-details";
import { useLoaded, useServices } from "../../services/use-services";
import { NOT_PROOF } from "../../sharing/share-link";
import { markIn } from "../../storage/stores/rolls";
import { Button, Problem } from "../../ui/controls";

type Props = { item: Round | GroupRoll | Cast; link: string };

export default function SharedSceneView({ item, link }: Props) {
  if (item.kind === "cast") return <SharedCast cast={item} />;
  if (item.kind === "group") return <SharedGroup group={item} link={link} />;
  return (
    <Page title={item.title}>
      <section class="round">
        <AttackLines attacks={item.attacks} />
      </section>
      <p class="hint">
        {item.rules}. Tap an attack to see its dice. {NOT_PROOF}
      </p>
    </Page>
  );
}

function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="page narrow stack">
      <h2 dir="auto">{title}</h2>
      {children}
      <Button href="#play">Go to your own dice</Button>
    </div>
  );
}

function SharedGroup({ group, link }: { group: GroupRoll; link: string }) {
  const rolls = useLoaded("rolls");
  const [justKept, setJustKept] = useState(false);
  const mark = markIn(link);
  const isKept = justKept || Boolean(mark && rolls.find(group.record.link, mark));
  function keep() {
    rolls.keepShared(group.record, mark);
    setJustKept(true);
  }
  return (
    <Page title="Shared roll">
      <GroupResult group={group} link={link} />
      <p class="hint">
        {group.record.title}. {NOT_PROOF}
      </p>
      <KeepButton isKept={isKept} onKeep={keep} />
    </Page>
  );
}

function SharedCast({ cast: { members } }: { cast: Cast }) {
  const { storage, device } = useServices();
  const { updates, changes, action, pending, error } = useUpdates(members);
  function save() {
    storage.characters.adopt(updates);
    void device.askToPersist();
  }
  return (
    <Page title="Shared characters">
      <CastPreview members={members} changes={changes} />
      <Problem text={error?.message} />
      {action && (
        <Button kind="primary" disabled={pending} onClick={save}>
          {action}
        </Button>
      )}
      {!action && updates.length > 0 && (
        <p class="prompt" role="status">
          They are among your <a href="#characters">characters</a>.
        </p>
      )}
    </Page>
  );
}
