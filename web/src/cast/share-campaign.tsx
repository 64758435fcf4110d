// Sharing the open campaign: its party with the players, or all of it with the GM's other device.

import { useEffect, useState } from "preact/hooks";
import { TaskState } from "../services/controls";
import { useAnswer, useLoaded, useServices } from "../services/use-services";
import { ShareButton, ShareOptions } from "../sharing/share-link";
import { datesIn, newTravellingId } from "../storage/travel";
import { Fold } from "../ui/card";
import { Button, type ButtonProps, labelled, Segmented } from "../ui/controls";
import { once } from "../ui/double-taps";
import { counted, inReadingOrder, listed } from "../ui/words";
import { AsText } from "./share-cast";

const AUDIENCES = labelled({ players: "For players", device: "For my other device" });

export const ShareCampaignButton = ({ kind }: Pick<ButtonProps, "kind">) => (
  <ShareButton title="Share" label="Share characters" kind={kind} sheet={<ShareCampaign />}>
    Share
  </ShareButton>
);

function ShareCampaign() {
  const { storage, cover } = useServices();
  const stores = [useLoaded("campaigns"), useLoaded("characters"), useLoaded("encounters")];
  const [audience, setAudience] = useState<(typeof AUDIENCES)[number][0]>("players");
  const isForPlayers = audience === "players" || cover.isOn.value;
  const isLoaded = stores.every(({ loaded }) => loaded.value);
  const kept = storage.campaigns.current.value;
  const id = kept.knownAs?.[0];
  useEffect(() => {
    if (isLoaded && !id) storage.campaigns.knowAs(kept.id, newTravellingId());
  }, [isLoaded, id]);

  const campaign = { ...storage.campaignJson(), id: id ?? "", name: kept.name };
  const dates = datesIn(storage, kept, campaign.game.key);
  const question = isLoaded && id ? { campaign, dates, is_for_players: isForPlayers } : undefined;
  const { value: shared, pending, error } = useAnswer("campaign_link", question);
  const everyone = storage.characters.party.value;
  const guessed = everyone.filter(({ isGuessed }) => isForPlayers && isGuessed);
  const party = everyone.filter((character) => !guessed.includes(character));
  const foes = campaign.characters.length - everyone.length;
  const sent = isForPlayers ? party.map((each) => ({ ...each, note: "" })) : campaign.characters;
  const markBackedUp = () => isForPlayers || storage.campaigns.markBackedUp(kept.id);
  return (
    <>
      {!cover.isOn.value && (
        <Segmented
          label="Whom it is for"
          value={audience}
          choices={AUDIENCES}
          onChange={setAudience}
        />
      )}
      <section class="card stack tight" aria-label="What is shared">
        <p class="eyebrow">{isForPlayers ? "The party alone" : "Everything: not for players"}</p>
        <p dir="auto">
          {inReadingOrder(listed(party.map(({ name }) => name))) ||
            (guessed.length > 0 ? "Nobody yet." : "Nobody is in the party yet.")}
        </p>
        <p class="hint">
          {isForPlayers
            ? "With their skills, their health and your rule options. Your notes, foes and encounters stay here."
            : `With ${counted(foes, "foe")}, ${counted(campaign.encounters.length, "encounter")} and all your notes. History and scenes stay here. Its file is a backup.`}
        </p>
      </section>
      {guessed.length > 0 && (
        <section class="card stack tight" aria-label="Left out">
          <p class="hint">
            These were saved with no team. Any of them could be a foe, so each is left out until you
            include them.
          </p>
          {guessed.map(({ id, name }) => (
            <div key={id} class="row">
              <b class="grow" dir="auto">
                {name}
              </b>
              <Button
                label={`Include ${name}`}
                onClick={once(() => storage.characters.confirm(id))}
              >
                Include
              </Button>
            </div>
          ))}
        </section>
      )}
      <TaskState task={{ busy: pending, error }} />
      {shared && !pending && (!isForPlayers || party.length > 0) && (
        <ShareOptions key={shared.link} {...shared} onFileKept={markBackedUp} />
      )}
      {sent.length > 0 && (
        <Fold title="As text" kind="folded">
          <AsText characters={sent} rows={6} />
        </Fold>
      )}
    </>
  );
}
