// A side's level to the point: typed or stepped, with its modifier or rank.

import { useId, useState } from "preact/hooks";
import type { Role } from "../../python/api";
import { mechanicOf } from "../../python/catalog";
import { Button, Problem, Segmented } from "../../ui/controls";
import { capitalised, withSign } from "../../ui/words";
import type { ContestModel } from "../state/contest-model";
import { asNumber, rankOf, shownValue } from "../state/side";

export function Level({ model, side: role }: { model: ContestModel; side: Role }) {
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
  const step = (to: number, by: number) => model.setSide(role, asNumber(scale, to, by));
  const chooseRank = (rank: string) => model.setText(role, rank);
  return (
    <>
      <div class="stepper">
        <label for={id}>{noun}</label>
        <Button
          icon="minus"
          label={`${noun}: one less`}
          disabled={isUnread || level <= scale.low}
          onClick={() => step(level - 1, modifier)}
        />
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
        <Button
          icon="plus"
          label={`${noun}: one more`}
          disabled={isUnread || level >= scale.high}
          onClick={() => step(level + 1, modifier)}
        />
      </div>
      <Problem id={`${id}-problem`} text={problem} />
      {scale.modifierLimit > 0 && (
        <div class="stepper">
          <span>Modifier {reading && <small>{reading.value} die</small>}</span>
          <Button
            icon="minus"
            label="Modifier: one less"
            disabled={isUnread || modifier <= -scale.modifierLimit}
            onClick={() => step(level, modifier - 1)}
          />
          <output aria-label="Modifier">{modifier ? withSign(modifier) : "0"}</output>
          <Button
            icon="plus"
            label="Modifier: one more"
            disabled={isUnread || modifier >= scale.modifierLimit}
            onClick={() => step(level, modifier + 1)}
          />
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
