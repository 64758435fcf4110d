// The chances that all, most or any of a group succeed.

import { FractionsOnRequest } from "../../chances/fraction";
import { useOddsStyle } from "../../chances/odds-style";
import type { Requests } from "../../python/api";
import { useAnswer, useAsk } from "../../services/use-services";
import { Card } from "../../ui/card";
import { DataTable } from "../../ui/data-table";
import type { Watching } from "../../ui/use-work";

export function GroupChances({ question }: { question: Requests["group_odds"][0] }) {
  const answer = useAnswer("group_odds", question);
  const ask = useAsk();
  const { showsFigures, said } = useOddsStyle();
  const { value: odds, asked } = answer;
  async function count(watching: Watching) {
    const fractions = await ask("exact_group_odds", asked ?? question, watching);
    return fractions.map((exact, at) => `At least ${at + 1}: ${exact}`);
  }
  return (
    <Card title="Who will succeed?" kind="tight group-odds" answer={answer}>
      {odds && asked && (
        <>
          <dl>
            {(["all", "most", "any"] as const).map((name) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd data-exact={odds[name].exact || undefined} data-figures={showsFigures}>
                  {said(odds[name])}
                </dd>
              </div>
            ))}
          </dl>
          <details class="folded">
            <summary>
              {asked.actors.join(", ")} v {asked.opponent},{" "}
              {asked.throws === "once" ? "thrown once" : "thrown for each"}
            </summary>
            <DataTable
              visible
              caption="The chance that so many succeed"
              head={["Succeed", "Chance"]}
              rows={odds.atLeast.map((chance, at) => [`At least ${at + 1}`, said(chance)])}
            />
            {showsFigures && (
              <FractionsOnRequest
                key={JSON.stringify(asked)}
                title="Exact fractions"
                count={count}
              />
            )}
            <p class="hint">Most is more than half. Group rolls are our house rule.</p>
          </details>
        </>
      )}
    </Card>
  );
}
