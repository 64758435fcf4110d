import type { Member, Team } from "../python/api";
import { inReadingOrder, withMinus } from "../ui/words";
import { TEAM_NAMES } from "./picked-teams";
import "./cast.css";

type Props = {
  members: Member[];
  sides?: (Team | null)[];
  /** For each who is saved already, what will change. */
  changes?: (string[] | undefined)[];
};

const sheetOf = ({ skills, health }: Member) =>
  skills
    .map(({ name, value, damage }) => `${name} ${value}${damage ? ` (damage ${damage})` : ""}`)
    .concat(health ? `health ${health}` : [])
    .join(", ");

export function CastPreview({ members, sides, changes }: Props) {
  // Copies of one creature share a line.
  const lines: { names: string[]; about: [sheet: string, side?: Team | null, edits?: string[]] }[] =
    [];
  for (const [at, member] of members.entries()) {
    const line = { names: [member.name], about: [sheetOf(member), sides?.[at], changes?.[at]] };
    const last = lines.at(-1);
    if (last && JSON.stringify(last.about) === JSON.stringify(line.about))
      last.names.push(member.name);
    else lines.push(line as (typeof lines)[number]);
  }
  return (
    <ul class="cast-preview">
      {lines.map(({ names, about: [sheet, side, edits] }, at) => (
        <li key={at}>
          <b>{inReadingOrder(names.join(", "))}</b>{" "}
          {side && <span class="badge">{TEAM_NAMES[side]}</span>}{" "}
          <small>{inReadingOrder(withMinus(sheet))}</small>
          {edits && (
            <small class={edits.length ? "will-change" : ""}>
              {" "}
              {edits.length
                ? inReadingOrder(`Changes: ${withMinus(edits.join(", "))}`)
                : "Saved already"}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
