// A campaign or a cast that was opened from a link or a file. Nothing is saved until a tap says so.

import { useState } from "preact/hooks";
import { ownCharacterId } from "../../cast/own-character";
import type { SharedModels } from "../../contest/shared-models";
import type { Cast, Merge, SharedCampaign } from "../../python/api";
import { TaskState } from "../../services/controls";
import { useAnswer, useLoaded, useServices } from "../../services/use-services";
import { nameOfCampaign } from "../../storage/stores/campaigns";
import { destination, homeOf, type Incoming, isEmpty, saveMerge } from "../../storage/travel";
import { Card, Fold } from "../../ui/card";
import { Button, Toggle } from "../../ui/controls";
import { once } from "../../ui/double-taps";
import { Select } from "../../ui/select";
import { inReadingOrder, listed } from "../../ui/words";
import CoveredLinkView from "./covered-link-view";
import "./arrival.css";

type Props = Pick<SharedModels, "play" | "router"> & { item: SharedCampaign | Cast; link: string };

const NEW = "new";

export default function ArrivalView(props: Props) {
  const { item, link } = props;
  const { cover } = useServices();
  const stores = [useLoaded("campaigns"), useLoaded("characters"), useLoaded("encounters")];
  const mayHaveFoes =
    item.kind === "cast" ? item.sides.some((team) => team !== "party") : !item.isForPlayers;
  if (cover.isOn.value && mayHaveFoes) return <CoveredLinkView />;
  if (!stores.every(({ loaded }) => loaded.value)) return <div class="page" aria-busy="true" />;
  return <Preview key={link} {...props} />;
}

function Preview({ item, link, play, router }: Props) {
  const services = useServices();
  const { storage, notices, device } = services;
  const incoming: Incoming = item.kind === "cast" ? { title: "Shared characters" } : item;
  const campaigns = storage.campaigns.list.value;
  const [chosen, choose] = useState(homeOf(storage, incoming)?.id ?? NEW);
  const [takesOlder, setTakesOlder] = useState(false);
  const target = campaigns.find(({ id }) => id === chosen);
  const question = { link, ...destination(storage, incoming, target), takes_older: takesOlder };
  const { value: merge, pending, error } = useAnswer("merge_link", question);
  const offersOwn = item.kind === "cast" || item.isForPlayers;
  const hasChanges = Boolean(merge?.edits.lines.length);

  async function save(ready: Merge, own?: string) {
    const saved = await play.followingSettings(async () =>
      saveMerge(storage, incoming, ready, target),
    );
    const ownId = ownCharacterId(services);
    const ownBefore = ownId.peek();
    if (own) ownId.value = saved.savedId(own);
    void device.askToPersist();
    router.goTo(own ? "play" : "table");
    async function undo() {
      if (own && ownId.peek() === saved.savedId(own)) ownId.value = ownBefore;
      const left = await play.followingSettings(async () => saved.undo());
      if (left.length) notices.notify(`Undone, but for what has changed since: ${listed(left)}.`);
    }
    if (hasChanges) notices.offerUndo(`Saved ${inReadingOrder(incoming.title)}.`, undo);
  }

  const where = (
    <Select
      label="Save it in"
      value={chosen}
      choices={[
        ...campaigns.map((at) => [at.id, nameOfCampaign(at)] as const),
        [NEW, "A new campaign"],
      ]}
      onChoose={choose}
    />
  );
  const isPlain = target && campaigns.length === 1;
  return (
    <div class="page narrow stack arrival">
      <h2 dir="auto">{incoming.title}</h2>
      {!isPlain && where}
      <TaskState task={{ busy: pending, error }} />
      {merge && (
        <div class="stack" inert={pending}>
          {offersOwn && merge.party.length > 0 && (
            <>
              <p class="hint">Playing one of them? Pick yours, and Play will have their skills.</p>
              <ul class="stack tight" aria-label="The party">
                {merge.party.map(({ id, name, about }) => (
                  <li key={id} class="card row">
                    <p class="grow">
                      <b dir="auto">{name}</b> <small>{inReadingOrder(about)}</small>
                    </p>
                    <Button label={`This is me: ${name}`} onClick={once(() => save(merge, id))}>
                      This is me
                    </Button>
                  </li>
                ))}
              </ul>
            </>
          )}
          <Card title={hasChanges ? "What will change" : "Nothing will change"}>
            {hasChanges ? (
              <Lines lines={merge.edits.lines} />
            ) : (
              <p class="hint">There is nothing new in it.</p>
            )}
          </Card>
          {merge.older.length > 0 && (
            <Card title="Newer on this device">
              <p class="hint">
                These would undo later changes, so they are left out unless you tick the box.
              </p>
              <Lines lines={merge.older} />
              <Toggle checked={takesOlder} onChange={setTakesOlder}>
                Make these changes too
              </Toggle>
            </Card>
          )}
          <Button kind="primary" onClick={once(() => save(merge))}>
            {hasChanges ? "Save" : "Go to the Table"}
          </Button>
        </div>
      )}
      {isPlain && !isEmpty(storage, target.id) && (
        <Fold title="Save it somewhere else" kind="folded">
          {where}
        </Fold>
      )}
    </div>
  );
}

function Lines({ lines }: { lines: string[] }) {
  return (
    <ul class="points">
      {lines.map((line, at) => (
        <li key={at}>{inReadingOrder(line)}</li>
      ))}
    </ul>
  );
}
