import { useState } from "preact/hooks";
import { Choices } from "../../../cast/choices";
import { openingOn } from "../../../python/catalog";
import { NameField } from "../../../services/controls";
import { Button, Field, Form, IconButton, labelled, Segmented } from "../../../ui/controls";
import { Select } from "../../../ui/select";
import { withSign } from "../../../ui/words";
import type { MemberProps } from "./orders";

const ON = labelled({ attack: "Attack", defense: "Defense", both: "Both" });
const LASTS = [
  ['"roll"', "One roll"],
  ["1", "1 round"],
  ...[2, 3, 4, 5, 6, 10].map((rounds) => [`${rounds}`, `${rounds} rounds`] as const),
  ["null", "Until removed"],
] as const;

export function Bonuses({ board, row, commands }: MemberProps) {
  const who = row.name;
  const [on, setOn] = useState<(typeof ON)[number][0]>("attack");
  const [lasts, setLasts] = useState<string>(LASTS[0][0]);
  const [name, setName] = useState("");
  const [typed, type] = useState("");
  const unit = openingOn(board.game).scale.isPool ? "d" : "";
  const remove = (place: number) => commands.sendThen({ do: "remove_bonus", who, place });
  const give = (amount: string) =>
    commands.sendThen({ do: "add_bonus", who, amount, on, lasts: JSON.parse(lasts), name });
  return (
    <>
      {row.bonuses.map((bonus, place) => (
        <div key={place} class="row skill">
          <bdi class="grow">{bonus}</bdi>
          <IconButton icon="remove" label={`Remove ${bonus}`} onClick={() => remove(place)} />
        </div>
      ))}
      <p class="hint">Give a bonus, or a penalty, to their:</p>
      <Segmented label="The bonus is on" value={on} choices={ON} onChange={setOn} />
      <div class="row top">
        <Select label="Lasts" choices={LASTS} value={lasts} onChoose={setLasts} />
        <NameField label="Name, if any" placeholder="Blessed" value={name} onChange={setName} />
      </div>
      <Choices
        label="How much"
        choices={board.bonusAmounts.map((amount) => [`${amount}`, `${withSign(amount)}${unit}`])}
        onChoose={give}
      />
      <Form onSubmit={() => give(typed)}>
        <div class="row bottom">
          <Field label="Or another amount" placeholder="+5" value={typed} onChange={type} />
          <Button disabled={!typed.trim()}>Give</Button>
        </div>
      </Form>
    </>
  );
}
