import type { CastCharacter, Team } from "../python/api";
import { inReadingOrder, listed, withMinus } from "../ui/words";
import { TEAM_NAMES } from "./picked-teams";
import "./cast.css";

type Props = {
  members: CastCharacter[];
  teams?: (Team | null)[];
  /** What will change for each member who is saved already. */
  changes?: (string[] | undefined)[];
};

type AboutMember = { skills: string; team?: Team | null; edits?: string[] };

const skillsOf = ({ skills, health }: CastCharacter) =>
  skills
    .map(({ name, value, damage }) => `${name} ${value}${damage ? ` (damage ${damage})` : ""}`)
    .concat(health ? `health ${health}` : [])
    .join(", ");

const MOST_NAMED = 4;

/** Lists the first few names, and counts the rest. */
export function named(names: string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return inReadingOrder(listed([...names.slice(0, MOST_NAMED), ...more]));
}

export function CastPreview({ members, teams, changes }: Props) {
  // Copies of one creature share a line.
  const lines: { names: string[]; about: AboutMember }[] = [];
  for (const [at, member] of members.entries()) {
    const about = { skills: skillsOf(member), team: teams?.[at], edits: changes?.[at] };
    const last = lines.at(-1);
    if (last && JSON.stringify(last.about) === JSON.stringify(about)) last.names.push(member.name);
    else lines.push({ names: [member.name], about });
  }
  return (
    <ul class="stack tight cast-preview">
      {lines.map(({ names, about: { skills, team, edits } }, at) => (
        <li key={at}>
          <b>{inReadingOrder(names.join(", "))}</b>{" "}
          {team && <span class="badge">{TEAM_NAMES[team]}</span>}{" "}
          <small>{inReadingOrder(withMinus(skills))}</small>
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
