// How hard to make a task.

import { useOddsStyle } from "../../components/chance";
import { useAnswer } from "../../components/services";
import type { Opposition, Side } from "../../engine/api";
import type { OddsModel } from "../../model/models";
import { inputOf } from "../../model/setup";
import { Card } from "../../ui/card";
import { Field } from "../../ui/controls";

export function Adviser({ model, settings }: OddsModel) {
  const contest = inputOf(model.summary.value);
  const { showsFigures } = useOddsStyle();
  const { target } = settings.value;
  // The advice is the same whoever the opponent is now.
  const answer = useAnswer("advice", {
    contest: { ...contest, opponent: contest.actor },
    target,
  });
  const advice = answer.value;
  const mark = ({ opponent }: Opposition) => (opponent.text === advice?.nearest ? "nearest" : "");
  const pick = (side: Side) => answer.pending || model.setLevel("opponent", side.level, 0);
  return (
    <Card title="How hard should it be?" answer={{ ...answer, error: undefined }}>
      <Field
        label={`My player has ${contest.actor}. Succeed how often, in %?`}
        value={target}
        numeric
        error={answer.error?.message}
        onInput={(text) => (settings.value = { ...settings.value, target: text })}
      />
      {advice && !answer.error && (
        <div class="stack tight" role="status">
          <h4>Oppose them with</h4>
          {!advice.inReach && (
            <p class="prompt">
              Out of reach:{" "}
              {advice.above
                ? "even the hardest opposition leaves more"
                : "even the easiest opposition leaves less"}
              . This is the nearest.
            </p>
          )}
          {advice.above && (
            <OppositionRow
              name="Easier"
              {...advice.above}
              aside={mark(advice.above)}
              onPick={pick}
            />
          )}
          {advice.below && (
            <OppositionRow
              name="Harder"
              {...advice.below}
              aside={mark(advice.below)}
              onPick={pick}
            />
          )}
        </div>
      )}
      {advice && (
        <div class="stack tight">
          <h4>A ladder for {advice.actor}</h4>
          {advice.ladder.map((rung) => (
            <OppositionRow
              key={rung.name}
              {...rung}
              onPick={pick}
              aside={showsFigures ? `${rung.aim}${rung.inReach ? "" : " is out of reach"}` : ""}
            />
          ))}
        </div>
      )}
    </Card>
  );
}

function OppositionRow({
  name,
  aside,
  opponent,
  win,
  onPick,
}: Opposition & { name: string; aside?: string; onPick(side: Side): void }) {
  const { showsFigures, said } = useOddsStyle();
  return (
    <button type="button" class="opposition" onClick={() => onPick(opponent)}>
      <span>
        {name} <small>{aside}</small>
      </span>
      <span class="against">
        <span class="sr-only">against </span>
        {opponent.text}
      </span>
      <span>
        <b>{said(win)}</b>
        {showsFigures && (
          <small>
            {win.d20}
            <br />
            {win.d100}
          </small>
        )}
      </span>
    </button>
  );
}
