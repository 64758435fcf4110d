// One place for play by post: paste anything, see what waits on whom, and set a new challenge.

import { useState } from "preact/hooks";
import type { SharedModels } from "../../contest/shared-models";
import { ViewHeading } from "../../navigation/view-heading";
import type { ChallengeStatus } from "../../python/api";
import { DataWarnings } from "../../saved-data/data-warnings";
import { TaskState } from "../../services/controls";
import { useAnswer, useLoaded, useServices } from "../../services/use-services";
import type { KeptSeal } from "../../storage/stores/seals";
import { Fold } from "../../ui/card";
import { Button, IconButton } from "../../ui/controls";
import { counted, when } from "../../ui/words";
import { PasteBox } from "./paste-box";
import { OtherAnswers } from "./sealed/status";
import { SealedHelp } from "./sealed/step-page";
import ChallengeSheet from "./set-challenge-sheet";

type InboxItem = { seal: KeptSeal; status?: ChallengeStatus | null };

/** A GM's challenge or roll that has not left this device is still theirs to send. */
function isUnsent({ seal, status }: InboxItem): boolean {
  if (seal.wasSent === undefined) return false;
  if (status?.action === "send offer") return !seal.wasSent;
  return Boolean(seal.proof) && seal.wasSent !== seal.proof;
}

function sectionOf(item: InboxItem) {
  if (item.status?.move === "you" || isUnsent(item)) return "Your move";
  return item.status?.move === "nobody" ? "Done" : "Waiting on others";
}

export default function InboxView({ router, play }: SharedModels) {
  const seals = useLoaded("seals");
  const [isSetting, setSetting] = useState(false);
  const isEmpty = seals.items.value.length === 0;
  const isCovered = play.contest.isCovered.value;
  const { value, asked, pending, error } = useAnswer("inbox", { held: seals.held.value });
  const statuses = new Map(asked?.held.map(({ id }, at) => [id, value?.[at]]));
  const items = seals.newestFirst.value
    .filter((seal) => statuses.has(seal.id) && statuses.get(seal.id)?.isListed !== false)
    .map((seal) => ({ seal, status: statuses.get(seal.id) }));
  const removed = seals.deleted.value.flatMap(({ item }) => item ?? []);
  function section(title: string) {
    const some = items.filter((item) => sectionOf(item) === title);
    if (some.length === 0) return null;
    return (
      <section key={title} class="stack tight" aria-label={title}>
        <h3>{title}</h3>
        <ul class="menu inbox">
          {some.map((item) => (
            <InboxRow key={item.seal.id} {...item} />
          ))}
        </ul>
      </section>
    );
  }
  const areSomeCovered = seals.withSecrets.value.length > seals.items.value.length;
  const startSetting = () => setSetting(true);
  return (
    <div class="page narrow stack">
      <div class="heading">
        <ViewHeading view="sealed" />
        <Button icon="plus" label="New challenge" disabled={isCovered} onClick={startSetting}>
          New
        </Button>
      </div>
      {isCovered && <p class="hint">To set a new one, first uncover the opponent in Play.</p>}
      <PasteBox router={router} />
      {!isEmpty && <TaskState task={{ busy: pending, error }} />}
      {areSomeCovered && (
        <p class="empty">
          The challenges that you set are kept, and come back when the cover lifts.
        </p>
      )}
      {seals.loaded.value && isEmpty && !areSomeCovered && (
        <p class="empty">
          Nothing is waiting. Set a challenge for a distant player: they answer, you reveal, and
          neither of you can pick the dice.
        </p>
      )}
      {["Your move", "Waiting on others", "Done"].map(section)}
      {removed.length > 0 && (
        <Fold title={counted(removed.length, "removed challenge")}>
          {removed.map(({ id, line }) => (
            <div key={id} class="row skill">
              <bdi class="grow">{line}</bdi>
              <Button label={`Restore: ${line}`} onClick={() => seals.restore([id])}>
                Restore
              </Button>
            </div>
          ))}
        </Fold>
      )}
      <SealedHelp />
      <DataWarnings />
      {isSetting && <ChallengeSheet play={play} onClose={() => setSetting(false)} />}
    </div>
  );
}

function InboxRow(item: InboxItem) {
  const { seal, status } = item;
  const { storage, notices } = useServices();
  const unsent = seal.proof ? "The roll is not sent yet" : "Not sent yet";
  const statusText = isUnsent(item) ? unsent : (status?.status ?? "This cannot be read");
  const hasNews = status && status.about.link !== seal.offer;
  const isNamedInStatus = status?.move === "the player" && !isUnsent(item);
  const line = hasNews ? status.about.line : (isNamedInStatus && seal.task) || seal.line;
  function remove() {
    storage.seals.delete([seal.id]);
    notices.offerUndo("Removed.", () => storage.seals.restore([seal.id]));
  }
  return (
    <li class="row">
      <a class="grow" href={`#${status?.about.link ?? seal.offer}`}>
        <span class="grow">
          <b>{statusText}</b> <bdi>{line}</bdi>{" "}
          {status?.opponent && (
            <small>
              Your hidden opponent: <bdi>{status.opponent}</bdi>
            </small>
          )}{" "}
          <small>{when(seal.updated)}</small>
        </span>
      </a>
      <span>
        <IconButton icon="remove" label={`Remove: ${seal.line}`} onClick={remove} />
      </span>
      <OtherAnswers status={status} />
    </li>
  );
}
