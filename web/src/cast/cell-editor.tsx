// What opens under a cell of a cast's table: why it was assumed, and the means to correct it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CastRow, CellName } from "../python/api";
import { Button, Field, Form, labelled, Segmented } from "../ui/controls";
import { Choices } from "./choices";
import { TEAM_NAMES } from "./team-names";

/** What has been typed over a row's cells. Python reads it, and says what is wrong with it. */
export type Corrections = Partial<Record<CellName, string>>;

export type Correcting = {
  typedIn(row: CastRow): Corrections;
  set(row: CastRow, typed: Corrections): void;
};

export const CELL_TITLES: Record<CellName, string> = {
  name: "Name",
  count: "How many",
  team: "Team",
  attack: "Attack",
  defense: "Defense",
  health: "Health",
  armour: "Armour",
  damage: "Damage",
  skills: "Skills",
  note: "Note",
};

/** A narrow table has no column for these, so they open with the name. */
const WITH_THE_NAME: CellName[] = ["name", "count", "team", "skills", "note"];
const NUMBERS: CellName[] = ["count", "health", "armour"];
const TEAM_CHOICES = labelled<string>({ ...TEAM_NAMES, "": "Neither" });

type Props = { row: CastRow; cell: CellName; correcting: Correcting; onClose(): void };

export function CellEditor({ row, cell, correcting, onClose }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  function close() {
    // The focus goes back to the cell, since the control that has it is about to go.
    const opener = box.current?.closest("tbody")?.querySelector("[aria-expanded=true]");
    (opener as HTMLElement | null)?.focus({ preventScroll: true });
    onClose();
  }
  const { assumed } = row.cells[cell];
  return (
    <div class="stack tight cell-editor" ref={box}>
      {assumed && <p role="status">{assumed}</p>}
      <CellForm {...{ row, cell, correcting }} onClose={close} />
    </div>
  );
}

function CellForm({ row, cell, correcting, onClose }: Props) {
  const typed = correcting.typedIn(row);
  const cells = cell === "name" ? WITH_THE_NAME : [cell];
  const correct = (name: CellName, text: string) => correcting.set(row, { ...typed, [name]: text });
  function correctAndClose(name: CellName, text: string) {
    correct(name, text);
    onClose();
  }
  function takeBack() {
    const others = Object.entries(typed).filter(([name]) => !cells.includes(name as CellName));
    correcting.set(row, Object.fromEntries(others));
    onClose();
  }
  const canPick = (cell === "attack" || cell === "defense") && row.skillNames.length > 0;
  return (
    <Form onSubmit={onClose}>
      {canPick && (
        <Choices
          label={cell === "attack" ? "Attack with" : "Defend with"}
          choices={row.skillNames.map((name) => [name, name])}
          onChoose={(name) => correctAndClose(cell, name)}
        />
      )}
      {cells.map((name) => {
        const { text, problem } = row.cells[name];
        const shared = {
          label: CELL_TITLES[name],
          value: typed[name] ?? row.cells[name].typed,
          onChange: (next: string) => correct(name, next),
        };
        if (name === "team") return <Segmented key={name} {...shared} choices={TEAM_CHOICES} />;
        if (name === "note") return <Field key={name} {...shared} isLong error={problem} />;
        const keys = NUMBERS.includes(name) ? "numeric" : undefined;
        return <Field key={name} {...shared} keys={keys} placeholder={text} error={problem} />;
      })}
      <div class="row even wrap">
        {cell === "name" && row.count > 0 && (
          <Button onClick={() => correctAndClose("count", "0")}>Leave out</Button>
        )}
        {cells.some((name) => name in typed) && <Button onClick={takeBack}>As in the text</Button>}
        <Button>Done</Button>
      </div>
    </Form>
  );
}
