// A round or a group's roll, opened from a link. Nothing is kept until the reader says so.

import type { ComponentChildren } from "preact";
import type { GroupRoll, Round } from "../../python/api";
import { NOT_PROOF } from "../../python/rolls";
import { AttackLines } from "../../results/attack-lines";
import { GroupResult } from "../../results/group-result";
import { markIn } from "../../storage/stores/rolls";
import { Button } from "../../ui/controls";
import { useKeeping } from "./keeping";

type Props = { item: Round | GroupRoll; link: string };

export default function SharedSceneView({ item, link }: Props) {
  if (item.kind === "group") return <SharedGroup group={item} link={link} />;
  return (
    <Page title={item.title}>
      <section class="round">
        <AttackLines lines={item.lines} />
      </section>
      <p class="hint">
        {item.rules && `${item.rules}. Tap a roll to see its dice. `}
        {NOT_PROOF}
      </p>
    </Page>
  );
}

function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="page narrow stack">
      <h2 dir="auto">{title}</h2>
      {children}
      <Button kind="primary" href="#play">
        Go to your own dice
      </Button>
    </div>
  );
}

function SharedGroup({ group, link }: { group: GroupRoll; link: string }) {
  const { title, button, warning } = useKeeping(group.record, markIn(link));
  return (
    <Page title={title}>
      <GroupResult group={group} link={link} />
      <p class="hint">
        {group.record.title}. {NOT_PROOF}
      </p>
      {button}
      {warning}
    </Page>
  );
}
