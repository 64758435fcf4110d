import { useRef } from "preact/hooks";
import { useOddsStyle } from "../../components/chance";
import { useAnswer } from "../../components/services";
import type { Requests } from "../../engine/api";
import { openingOn } from "../../engine/catalog";
import { Card } from "../../ui/card";
import { DataTable } from "../../ui/data-table";

type Question = Requests["fight"][0];

export const namesIn = ({ first, second }: Question) => ({
  first: first.name || "The first",
  second: second.name || "The second",
});

export function FightSteps({ question, isSettled }: { question: Question; isSettled: boolean }) {
  // Eight more fights, which wait for a drag to end.
  const settled = useRef(question);
  if (isSettled) settled.current = question;
  const answer = useAnswer("fight_steps", settled.current);
  const { showsFigures, worded } = useOddsStyle();
  const { value: steps, asked } = answer;
  const names = asked && namesIn(asked);
  const unit = asked && openingOn(asked.game).scale.isPool ? "die" : "point";
  const told = {
    "strikes first": "strikes first",
    attack: `+1 attack ${unit}`,
    defense: `+1 defense ${unit}`,
    health: "+1 health",
  };
  return (
    <Card title="What would change it?" answer={answer}>
      {steps && names && (
        <DataTable
          visible
          caption="The first fighter's chance after each change"
          head={["If", `${names.first} wins`, ...(showsFigures ? ["Points"] : [])]}
          rows={steps.map(({ fighter, change, win, gain }) => [
            `${names[fighter]}${names.first === names.second ? ` (${fighter})` : ""}: ${told[change]}`,
            worded(win),
            ...(showsFigures ? [gain] : []),
          ])}
        />
      )}
    </Card>
  );
}
