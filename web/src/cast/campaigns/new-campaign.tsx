// The form that starts a campaign.

import { useState } from "preact/hooks";
import { GAME_CHOICES } from "../../contest/controls/game-bar";
import { catalog } from "../../python/catalog";
import { useLoaded, useServices } from "../../services/use-services";
import { campaignOf } from "../../storage/records";
import { nameOfCampaign } from "../../storage/stores/campaigns";
import { type Character, isName } from "../../storage/stores/character";
import { startCampaign } from "../../storage/whole-campaigns";
import { Button, Field, Form, Segmented, Toggle, toggled } from "../../ui/controls";
import { SearchList } from "../../ui/search-list";
import { Select } from "../../ui/select";
import { useTask } from "../../ui/use-work";
import { named } from "../first-few";

/** A field for a name that no campaign has, unless it is the one with `ownId`. */
export function useCampaignName(initial: string, ownId?: string) {
  const { campaigns } = useServices().storage;
  const [text, setText] = useState(initial);
  const [error, setError] = useState("");
  function type(next: string) {
    setText(next);
    setError("");
  }
  return {
    field: (onDone?: () => void) => (
      <Field
        label="Name"
        value={text}
        onChange={type}
        onDone={onDone}
        error={error}
        longest={catalog.longestName}
        autoFocus={!ownId}
      />
    ),
    /** Gives the name, or else shows what is wrong with it. */
    checked(): string | undefined {
      const name = text.trim();
      const isTaken = campaigns.list.value.some(
        (other) => other.id !== ownId && nameOfCampaign(other).toLowerCase() === name.toLowerCase(),
      );
      if (isName(name) && !isTaken) return name;
      setError(isTaken ? "Another campaign has that name." : "Give it a name.");
      return undefined;
    },
  };
}

/** `onStart` comes before the new campaign is in the list. Opening that closes every sheet. */
export function NewCampaign({ onStart }: { onStart(): void }) {
  const { storage, notices, cover } = useServices();
  const { campaigns, settings } = storage;
  const name = useCampaignName("");
  const [game, setGame] = useState<string>(settings.game.value);
  const [copied, setCopied] = useState<Character[]>([]);
  const task = useTask();
  function start() {
    const chosen = !task.busy && name.checked();
    if (!chosen) return;
    onStart();
    void task.run(async () => {
      campaigns.switchTo(await startCampaign(storage, chosen, game, copied));
      notices.notify(`${chosen} is open.`);
    });
  }
  return (
    <Form onSubmit={start}>
      {campaigns.list.value.length === 1 && (
        <p class="hint">
          A campaign has its own party, foes, encounters and History. All that you have now stays in{" "}
          <bdi>“{nameOfCampaign(campaigns.current.value)}”</bdi>, which you can rename.
        </p>
      )}
      {name.field()}
      <Segmented label="Game" value={game} choices={GAME_CHOICES} onChange={setGame} />
      {!cover.isOn.value && <Copies copied={copied} onChange={setCopied} />}
      <Button kind="primary" disabled={task.busy}>
        Start the campaign
      </Button>
    </Form>
  );
}

function Copies({
  copied,
  onChange,
}: {
  copied: Character[];
  onChange(copied: Character[]): void;
}) {
  const { campaigns } = useServices().storage;
  const everyone = useLoaded("characters").inAllCampaigns.value;
  const [chosen, choose] = useState(campaigns.open.value);
  const sources = campaigns.list.value.filter(({ id }) =>
    everyone.some((one) => campaignOf(one) === id),
  );
  const from = sources.find(({ id }) => id === chosen) ?? sources[0];
  if (!from) return null;
  const theirs = everyone
    .filter((character) => campaignOf(character) === from.id)
    .sort((a, b) => a.name.localeCompare(b.name));
  const party = theirs.filter(({ team }) => team !== "foes");
  const foes = theirs.filter(({ team }) => team === "foes");
  const copiedFoes = copied.filter(({ team }) => team === "foes");
  function chooseSource(id: string) {
    choose(id);
    onChange([]);
  }
  return (
    <details class="folded">
      <summary>Copy the party or some foes</summary>
      <div class="stack tight">
        {sources.length > 1 && (
          <Select
            label="From"
            value={from.id}
            choices={sources.map((source) => [source.id, nameOfCampaign(source)])}
            onChoose={chooseSource}
          />
        )}
        {party.length > 0 && (
          <Toggle
            checked={copied.length > copiedFoes.length}
            onChange={(isOn) => onChange(isOn ? [...party, ...copiedFoes] : copiedFoes)}
          >
            The party, rested: <bdi>{named(party.map(({ name }) => name))}</bdi>
          </Toggle>
        )}
        {foes.length > 0 && <p class="eyebrow">Foes</p>}
        <SearchList items={foes} label="Search the foes" textOf={({ name }) => name}>
          {(shown) =>
            shown.map((foe) => (
              <Toggle
                key={foe.id}
                checked={copied.includes(foe)}
                onChange={() => onChange(toggled(copied, foe))}
              >
                <bdi>{foe.name}</bdi>
              </Toggle>
            ))
          }
        </SearchList>
      </div>
    </details>
  );
}
