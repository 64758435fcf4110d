// One team of a scene: a row for each character, with like foes folded together.

import type { ComponentChildren } from "preact";
import { TEAM_NAMES } from "../../cast/team-names";
import type { BoardMember, Team } from "../../python/api";
import { useServices } from "../../services/use-services";
import { IconButton, toggled } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { inReadingOrder, listed, withMinus } from "../../ui/words";
import { HealthBar, NameAndHealth, Numbered } from "./member-card";
import type { AtTable } from "./use-scene";
import "./team-list.css";

type Props = AtTable & {
  team: Team;
  onChoose(name: string): void;
  onJoin(team: Team): void;
  /** Beside the heading. */
  children?: ComponentChildren;
};

type Alike = [BoardMember, ...BoardMember[]];

/** Gathers like characters together, in the place of the first of them. */
export function byLikeness(rows: BoardMember[]): Alike[] {
  const kinds = new Map<string | BoardMember, Alike>();
  for (const row of rows) {
    const kind = row.likeness || row;
    kinds.set(kind, [...(kinds.get(kind) ?? []), row] as Alike);
  }
  return [...kinds.values()];
}

export function TeamList({ scene, board, team, onChoose, onJoin, children }: Props) {
  const unfolded = useServices().memory.signal<string[]>(`unfolded ${scene.id}`, []);
  const rowOf = (row: BoardMember) => (
    <li key={row.name}>
      <MemberRow row={row} isDue={board.due?.name === row.name} onChoose={onChoose} />
    </li>
  );
  function foldOf(rows: Alike) {
    const { likeness } = rows[0];
    const isOpen = unfolded.value.includes(likeness);
    const toggle = () => (unfolded.value = toggled(unfolded.value, likeness));
    return [
      <li key={`like ${likeness}`}>
        <FoldedRows rows={rows} isOpen={isOpen} onToggle={toggle} />
      </li>,
      ...(isOpen ? rows.map(rowOf) : []),
    ];
  }
  return (
    <section class={`team ${team}`} aria-label={TEAM_NAMES[team]}>
      <div class="heading">
        <h3 class="grow">{TEAM_NAMES[team]}</h3>
        {children}
        <IconButton icon="plus" label={`Add to the ${team}`} onClick={() => onJoin(team)} />
      </div>
      <ul>
        {team === "party"
          ? board.party.map(rowOf)
          : byLikeness(board.foes).flatMap((rows) =>
              rows.length > 1 ? foldOf(rows) : rows.map(rowOf),
            )}
      </ul>
      {board[team].length === 0 && (
        <button type="button" class="empty" onClick={() => onJoin(team)}>
          {team === "party" ? "Add the party" : "Add a foe"}
        </button>
      )}
    </section>
  );
}

type MemberRowProps = { row: BoardMember; isDue: boolean; onChoose(name: string): void };

function MemberRow({ row, isDue, onChoose }: MemberRowProps) {
  return (
    <button
      type="button"
      class="member"
      data-down={row.isDown}
      data-due={isDue}
      onClick={() => onChoose(row.name)}
    >
      <NameAndHealth row={row}>
        {row.rollsOwnDice && (
          <span class="own-dice" role="img" aria-label="rolls real dice">
            <Icon name="play" />
          </span>
        )}
      </NameAndHealth>
      <HealthBar row={row} />
      <small class="intent">
        {" "}
        <Numbered text={row.intent} />
        {row.using && <span class="using"> · {inReadingOrder(withMinus(row.using))}</span>}
      </small>
      {row.bonuses.map((bonus, at) => (
        <small key={at} class="bonus">
          {" "}
          {inReadingOrder(bonus)}
        </small>
      ))}
    </button>
  );
}

type FoldedRowsProps = { rows: Alike; isOpen: boolean; onToggle(): void };

function FoldedRows({ rows, isOpen, onToggle }: FoldedRowsProps) {
  const standing = rows.filter(({ isDown }) => !isDown);
  const shared = (standing[0]?.bonuses ?? []).filter((bonus) =>
    standing.every(({ bonuses }) => bonuses.includes(bonus)),
  );
  const attackers = standing.filter(({ action, target }) => action === "attack" && target);
  const targets = new Set(attackers.flatMap(({ target }) => target ?? []));
  const { intent } = attackers[0] ?? standing[0] ?? rows[0];
  return (
    <button
      type="button"
      class="member folded-rows"
      aria-expanded={isOpen}
      data-down={standing.length === 0}
      onClick={onToggle}
    >
      <span class="who">
        <Numbered text={`${rows[0].likeness} ×${rows.length}`} />
        <Icon name={isOpen ? "up" : "down"} />
      </span>
      {!isOpen && (
        <>
          <span class="bars">
            {rows.map((row) => (
              <span key={row.name}>
                <HealthBar row={row} />
                <span class="sr-only"> {row.name}: </span>
                <b>{row.isDown ? "✕" : (row.health ?? "?")}</b>
              </span>
            ))}
          </span>
          <small class="intent">
            {" "}
            <Numbered text={targets.size > 1 ? `${targets.size} targets` : intent} />
            {targets.size > 1 && (
              <span class="using">: {inReadingOrder(listed([...targets]))}</span>
            )}
          </small>
          {shared.map((bonus, at) => (
            <small key={at} class="bonus" dir="auto">
              {" "}
              {bonus}
            </small>
          ))}
          {standing.map((member) => (
            <Exception
              key={member.name}
              row={member}
              shared={shared}
              othersAttack={targets.size > 0}
            />
          ))}
        </>
      )}
    </button>
  );
}

type ExceptionProps = { row: BoardMember; shared: string[]; othersAttack: boolean };

/** Says how one of the folded foes differs from the rest, if they do. */
function Exception({ row, shared, othersAttack }: ExceptionProps) {
  const own = row.bonuses.filter((bonus) => !shared.includes(bonus));
  const attacks = row.action === "attack";
  if (own.length === 0 && (attacks || !othersAttack)) return null;
  return (
    <small class="bonus">
      {" "}
      <bdi>{row.name}</bdi>: {(attacks ? own : [row.intent, ...own]).join("; ")}
    </small>
  );
}
