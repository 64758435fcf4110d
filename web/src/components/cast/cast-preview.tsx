import type { Member } from "../../engine/api";

export function CastPreview({ members }: { members: Member[] }) {
  const sheetOf = ({ skills, health }: Member) =>
    skills
      .map(({ name, value, damage }) => `${name} ${value}${damage ? ` (damage ${damage})` : ""}`)
      .concat(health ? `health ${health}` : [])
      .join(", ");
  // Copies of one creature share a line.
  const lines: { names: string[]; sheet: string }[] = [];
  for (const member of members) {
    const [last, sheet] = [lines.at(-1), sheetOf(member)];
    if (last?.sheet === sheet) last.names.push(member.name);
    else lines.push({ names: [member.name], sheet });
  }
  return (
    <ul class="cast-preview">
      {lines.map(({ names, sheet }, at) => (
        <li key={at}>
          <b dir="auto">{names.join(", ")}</b> <small dir="auto">{sheet}</small>
        </li>
      ))}
    </ul>
  );
}
