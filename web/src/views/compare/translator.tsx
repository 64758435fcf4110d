// The first contest, in the second game.

import { useAnswer } from "../../components/services";
import { mechanicOf } from "../../engine/catalog";
import { inputOf, setupOf } from "../../model/setup";
import { Button } from "../../ui/controls";
import type { Columns } from "./columns";

export function Translator({ left, right }: Columns) {
  const question = { contest: inputOf(left.rested.value), into: right.game.value };
  const { value, asked, pending } = useAnswer("translate", question);
  if (!value || !asked) return <p class="translation" aria-busy={pending} />;
  const { contest } = value;
  const sides = `${contest.actor.text} v ${contest.opponent.text}`;
  return (
    <p class="translation heading" aria-busy={pending}>
      <span>
        {asked.contest.actor} v {asked.contest.opponent} plays most like <b>{sides}</b> in{" "}
        {asked.into.key === asked.contest.game.key
          ? "the second game"
          : mechanicOf(asked.into.key).title}
        .
      </span>
      <Button label={`Use ${sides}`} onClick={() => pending || right.replace(setupOf(contest))}>
        Use
      </Button>
    </p>
  );
}
