// A side's level to the point: typed or stepped, with its modifier or rank.

import { useId, useState } from "preact/hooks";
import type { Role } from "../../python/api";
import { mechanicOf } from "../../python/catalog";
import { Button, Problem, Segmented } from "../../ui/controls";
import { capitalised, withSign } from "../../ui/words";
import type { ContestModel } from "../state/contest-model";
import { asNumber, rankOf, shownValue } from "../state/side";

export function LevelField({ model, side: role }: { model: ContestModel; side: Role }) {
  const [isTyping, setTyping] = useState(false);
  const id = useId();
  const side = model.setup.value[role];
  const { scale } = model.opening.value;
  const { level, modifier, isUnread } = side;
  const problem = model.error.value?.field === role ? model.error.value.message : undefined;
  const { key, options } = model.game.value;
  const readings = mechanicOf(key).options.find(({ name }) => name === "modifiers")?.choices;
  const reading = readings?.find(({ value }) => value === options.modifiers);
  const noun = capitalised(scale.noun);
  const stepButton = (of: string, by: number, isAtLimit: boolean, to: [number, number]) => (
    <Button
      icon={by < 0 ? "minus" : "plus"}
      label={`${of}: one ${by < 0 ? "less" : "more"}`}
      disabled={isUnread || isAtLimit}
      onClick={() => model.setSide(role, asNumber(scale, ...to))}
    />
  );
  const chooseRank = (rank: string) => model.setText(role, rank);
  return (
    <>
      <div class="stepper">
        <label for={id}>{noun}</label>
        {stepButton(noun, -1, level <= scale.low, [level - 1, modifier])}
        <input
          id={id}
          type="text"
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && `${id}-problem`}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="done"
          spellcheck={false}
          value={isTyping ? side.text : shownValue(scale, side)}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={() => setTyping(false)}
          onInput={(event) => {
            setTyping(true);
            model.setText(role, event.currentTarget.value);
          }}
        />
        {stepButton(noun, 1, level >= scale.high, [level + 1, modifier])}
      </div>
      <Problem id={`${id}-problem`} text={problem} />
      {scale.modifierLimit > 0 && (
        <div class="stepper">
          <span>Modifier {reading && <small>{reading.value} die</small>}</span>
          {stepButton("Modifier", -1, modifier <= -scale.modifierLimit, [level, modifier - 1])}
          <output aria-label="Modifier">{modifier ? withSign(modifier) : "0"}</output>
          {stepButton("Modifier", 1, modifier >= scale.modifierLimit, [level, modifier + 1])}
        </div>
      )}
      {scale.ranks.length > 0 && (
        <Segmented
          label="Rank"
          value={rankOf(scale, side) ?? ""}
          choices={scale.ranks.map((rank) => [rank.name, capitalised(rank.name)] as const)}
          onChange={chooseRank}
          onRepeat={chooseRank}
        />
      )}
    </>
  );
}
