// Pasting a cast, with a preview of how it is read and of what it will change.

import { useComputed } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { GAME_CHOICES } from "../contest/controls/game-bar";
import type { CastCharacter, Game, Team } from "../python/api";
import { TaskState } from "../services/controls";
import { FileOpener } from "../services/file-opener";
import { openIfCharactersLink } from "../services/link-files";
import { useAnswer, useKept, useLoaded, useServices } from "../services/use-services";
import { Button, bound, Problem, Segmented, Toggle } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { useTask } from "../ui/use-work";
import { counted, inReadingOrder, listed } from "../ui/words";
import { CastTable } from "./cast-preview";
import type { Correcting, Corrections } from "./cell-editor";
import { DoubtCount, DoubtList } from "./doubt-list";
import { PasteLabels, WhatWasSaid } from "./label-meanings";
import { SaveButtons } from "./save-buttons";
import { useMeanings } from "./use-meanings";
import { useShownOnPaste } from "./use-shown-on-paste";

type Props = {
  /** If it is not given, the sheet asks for it. */
  game?: Game;
  /** If it is given, it gets the members, and saving them is left to it. */
  onAdd?(members: CastCharacter[], teams: (Team | null)[]): Promise<unknown>;
  /** One to open at once. */
  file?: File;
  onClose(): void;
};

export function CastSheet({ game: fixed, onAdd, file, onClose }: Props) {
  const { storage, engine, device } = useServices();
  const stores = [useLoaded("characters"), useLoaded("encounters")];
  const campaign = useComputed(() => storage.campaignJson()).value;
  const text = useKept("pasted cast", "");
  const corrections = useKept<Record<string, Corrections>>("pasted cast's corrections", {});
  const meanings = useMeanings();
  const key = useKept("pasted cast's game", campaign.game.key);
  const [dropsMissing, setDropsMissing] = useState(false);
  const game = fixed ?? storage.settings.savedGame(key.value);
  const question = {
    game,
    text: text.value,
    meanings: meanings.byKey,
    corrections: corrections.value,
    ...(!onAdd && { campaign, drops_missing: dropsMissing }),
  };
  const isLoaded = stores.every(({ loaded }) => loaded.value);
  const read = useAnswer("read_cast", isLoaded ? question : undefined);
  const { rows = [], encounters = [], doubts = [], labels = [] } = read.value ?? {};
  const { members = [], sides: teams = [], plan } = read.value ?? {};
  const problem = read.value?.problem ?? read.error?.message;
  const correcting: Correcting = {
    typedIn: (row) => corrections.value[row.key] ?? {},
    set: (row, typed) => (corrections.value = { ...corrections.value, [row.key]: typed }),
  };
  const missing = plan?.missing ?? [];
  const [sampling, adding] = [useTask(), useTask(text.value)];
  const isEmpty = !text.value.trim();
  const canAdd = members.length > 0 && !read.pending && !adding.busy;
  const preview = useShownOnPaste(text.value, !read.pending);
  const wasAllSelected = useRef(false);

  /** What was said of one text must not pass to a namesake in the next. */
  function startOver(next: string) {
    text.value = next;
    corrections.value = {};
    meanings.endPaste();
  }
  function noteSelection({ selectionStart, selectionEnd, value }: HTMLTextAreaElement) {
    wasAllSelected.current = value.slice(selectionStart, selectionEnd).trim() === value.trim();
  }
  function edit(next: string) {
    if (openIfCharactersLink(next)) return;
    const isReplaced = wasAllSelected.current && !next.includes(text.value.trim());
    if (isReplaced || !next.trim()) startOver(next);
    else text.value = next;
  }
  function finish() {
    startOver("");
    onClose();
  }
  async function add() {
    await onAdd?.(members, teams);
    void device.askToPersist();
    finish();
  }
  const trySample = async () => (text.value = await engine.ask("sample_party", { game }));
  const addAll = `Add ${members.length ? counted(members.length, "character") : "them"}`;
  return (
    <Sheet title="Paste a cast" onClose={onClose}>
      <div class="stack paste-cast">
        <div class="stack">
          {!fixed && <Segmented label="Their game" {...bound(key)} choices={GAME_CHOICES} />}
          <label class="field">
            <span class="hint">
              One character on each line, or stat blocks, or a table. A heading starts an encounter.
            </span>
            <textarea
              rows={5}
              placeholder={
                "Party\nMira: Melee 4, Defense 3, HP 12\n## Road ambush\n5 Goblins: Melee 3, HP 6"
              }
              autocapitalize="none"
              spellcheck={false}
              value={text.value}
              onBeforeInput={(event) => noteSelection(event.currentTarget)}
              onInput={(event) => edit(event.currentTarget.value)}
            />
          </label>
          <FileOpener
            into={text}
            hint=".csv, .tsv, .md or .txt"
            file={file}
            onReplace={startOver}
          />
          <PasteLabels labels={labels} meanings={meanings} />
        </div>
        <div class="stack">
          <div class="stack paste-preview" ref={preview}>
            <CastTable rows={rows} encounters={encounters} correcting={correcting} />
          </div>
          {rows.length + encounters.length === 0 && (
            <p class="empty">What will be played shows here, to check and correct.</p>
          )}
          <DoubtList doubts={doubts} onFix={meanings.applyFix} />
          <WhatWasSaid labels={labels} meanings={meanings} />
        </div>
      </div>
      {missing.length > 0 && (
        <Toggle checked={dropsMissing} onChange={setDropsMissing}>
          Delete the skills that are not in this text
          <small>{inReadingOrder(listed(missing))}</small>
        </Toggle>
      )}
      <div class="stack tight sheet-foot cast-foot">
        {!isEmpty && <Problem text={problem} />}
        {!problem && <DoubtCount doubts={doubts} />}
        <TaskState task={isEmpty ? sampling : { busy: read.pending, error: adding.error }} />
        {isEmpty && (
          <Button onClick={() => sampling.run(trySample)}>Try the sample adventure</Button>
        )}
        {!isEmpty && plan && <SaveButtons plan={plan} disabled={read.pending} onSaved={finish} />}
        {!isEmpty && !plan && (
          <Button kind="primary" disabled={!canAdd} onClick={() => adding.run(add)}>
            {addAll}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
