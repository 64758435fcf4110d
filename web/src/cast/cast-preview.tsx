// The table of what will be played, with a row for each kind of character.

import { useState } from "preact/hooks";
import type { CastRow, CellName, PastedEncounter } from "../python/api";
import { once } from "../ui/double-taps";
import { inReadingOrder, withMinus } from "../ui/words";
import { CELL_TITLES, CellEditor, type Correcting } from "./cell-editor";
import { useFirstFew } from "./first-few";
import { TEAM_NAMES } from "./team-names";
import "./cast.css";
import "./cast-preview.css";

const COLUMNS = ["name", "attack", "defense", "health", "armour", "damage", "skills"] as const;
const ROWS_AT_FIRST = 40;

type TableProps = { rows: CastRow[]; encounters: PastedEncounter[]; correcting: Correcting };

/** Those who are in no encounter come first. Then each encounter heads its own rows. */
function underHeadings(rows: CastRow[], encounters: PastedEncounter[]) {
  const names = new Set(encounters.map(({ name }) => name));
  return [
    ...rows.filter((row) => !names.has(row.encounter)),
    ...encounters.flatMap((each) => [each, ...rows.filter((row) => row.encounter === each.name)]),
  ];
}

export function CastTable({ rows, encounters, correcting }: TableProps) {
  const [open, setOpen] = useState<{ key: string; cell: CellName }>();
  const { shown, more } = useFirstFew(underHeadings(rows, encounters), ROWS_AT_FIRST, "row");
  if (shown.length === 0) return null;
  const hasAssumed = shown.some(
    (row) => "cells" in row && COLUMNS.some((cell) => row.cells[cell].assumed),
  );
  return (
    <div class="stack tight cast-preview">
      <p class="hint">Tap a cell to correct it.{hasAssumed && " A ? marks what was assumed."}</p>
      <table aria-label="What will be played">
        <thead>
          <tr>
            {COLUMNS.map((cell) => (
              <th key={cell} scope="col" data-cell={cell}>
                {columnTitle(cell)}
              </th>
            ))}
          </tr>
        </thead>
        {shown.map((row) =>
          "cells" in row ? (
            <Row
              key={row.key}
              row={row}
              correcting={correcting}
              open={open?.key === row.key ? open.cell : undefined}
              onOpen={(cell) => setOpen(cell && { key: row.key, cell })}
            />
          ) : (
            <EncounterHeading key={`encounter ${row.name}`} encounter={row} />
          ),
        )}
      </table>
      {more}
    </div>
  );
}

const columnTitle = (cell: CellName) => (cell === "skills" ? "Other skills" : CELL_TITLES[cell]);

function EncounterHeading({ encounter }: { encounter: PastedEncounter }) {
  const { name, note, foes, outcome } = encounter;
  return (
    <tbody class="encounter-heading">
      <tr>
        <th scope="rowgroup" colSpan={COLUMNS.length}>
          <b dir="auto">{name}</b> <small>{inReadingOrder(foes) || "No foes yet"}</small>{" "}
          <Note text={note} />
          <Outcome words={outcome} />
        </th>
      </tr>
    </tbody>
  );
}

const Note = ({ text }: { text: string }) =>
  text ? (
    <small class="cell-note" dir="auto">
      {text}
    </small>
  ) : null;

/** What saving will do to a namesake who is saved already. */
const Outcome = ({ words }: { words: string }) =>
  words ? <p class="will-change">{inReadingOrder(withMinus(words))}</p> : null;

type RowProps = {
  row: CastRow;
  correcting: Correcting;
  open?: CellName;
  onOpen(cell?: CellName): void;
};

function Row(props: RowProps) {
  const { row, correcting, open, onOpen } = props;
  const problems = Object.entries(row.cells).filter(([, { problem }]) => problem);
  return (
    <tbody data-left-out={row.count === 0}>
      <tr>
        {COLUMNS.map((cell) => (
          <TableCell key={cell} cell={cell} {...props} />
        ))}
      </tr>
      {(open || row.outcome || problems.length > 0) && (
        <tr class="beneath">
          <td colSpan={COLUMNS.length}>
            <Outcome words={row.outcome} />
            {open ? (
              <CellEditor key={open} {...{ row, correcting }} cell={open} onClose={onOpen} />
            ) : (
              problems.map(([cell, { problem }]) => (
                <p key={cell} class="problem">
                  {CELL_TITLES[cell as CellName]}: {problem}
                </p>
              ))
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

function TableCell(props: RowProps & { cell: CellName }) {
  const { row, cell, correcting, open, onOpen } = props;
  const { text, assumed, problem } = row.cells[cell];
  const isCorrected = correcting.typedIn(row)[cell] !== undefined;
  const Tag = cell === "name" ? "th" : "td";
  return (
    <Tag
      scope={cell === "name" ? "row" : undefined}
      data-cell={cell}
      data-assumed={Boolean(assumed)}
      data-empty={!text && !problem}
    >
      <button
        type="button"
        class="cast-cell"
        aria-expanded={open === cell}
        onClick={open === cell ? once(() => onOpen()) : () => onOpen(cell)}
      >
        {cell !== "name" && <small class="cell-title">{columnTitle(cell)} </small>}
        <bdi class="cell-text">{inReadingOrder(withMinus(text))}</bdi>
        {cell === "name" && row.count > 1 && <b> ×{row.count}</b>}
        {problem && <Mark sign="!" says="cannot be read" />}
        {!problem && assumed && <Mark sign="?" says="assumed" />}
        {!problem && !assumed && isCorrected && <Mark sign="✎" says="corrected" />}
        {cell === "name" && <AfterName row={row} />}
      </button>
    </Tag>
  );
}

const Mark = ({ sign, says }: { sign: string; says: string }) => (
  <span class="cell-mark" data-sign={sign} role="img" aria-label={says} />
);

function AfterName({ row }: { row: CastRow }) {
  return (
    <>
      {" "}
      {row.team && <span class="badge">{TEAM_NAMES[row.team]}</span>}{" "}
      {row.count === 0 && <span class="badge">Left out</span>}
      <Note text={row.cells.note.text} />
    </>
  );
}
