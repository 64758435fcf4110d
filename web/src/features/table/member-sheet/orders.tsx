// What a character will do on their turn, or a check that they make now.

import { useState } from "preact/hooks";
import { type Choice, Choices } from "../../../cast/choices";
import type { Board, BoardMember } from "../../../python/api";
import { Field, Segmented } from "../../../ui/controls";
import { Select } from "../../../ui/select";
import { withMinus } from "../../../ui/words";
import { skillChoices, withHealth } from "../pickers";
import { type Commands, everyone } from "../use-scene";

export type MemberProps = { board: Board; row: BoardMember; commands: Commands };

const among = (board: Board, names: string[]) =>
  everyone(board)
    .filter(({ name }) => names.includes(name))
    .map(withHealth);

const difficulties = (board: Board): Choice[] =>
  board.difficulties.map(({ side, label }) => [side, label]);

export function Orders(props: MemberProps) {
  const { board, row, commands } = props;
  const [deed, setDeed] = useState(row.action);
  const orders = board.orders.map(({ action, label }) => [action, label] as const);
  const oneTapOrder = (action: string) =>
    board.orders.find((order) => order.action === action && !order.needsTarget);
  function choose(action: string) {
    setDeed(action);
    if (oneTapOrder(action)) void commands.sendThen({ do: "order", who: row.name, action });
  }
  return (
    <>
      <Segmented
        label="What they do"
        value={deed}
        choices={[...orders, ["check", "Check"]]}
        onChange={choose}
      />
      {deed === "attack" && <Attack {...props} />}
      {deed === "heal" && <Heal {...props} />}
      {oneTapOrder(deed) && <p class="hint">{oneTapOrder(deed)?.hint}</p>}
      {deed === "check" && <Check {...props} />}
    </>
  );
}

function Attack({ board, row, commands }: MemberProps) {
  const who = row.name;
  const target = row.action === "attack" ? row.target : null;
  return (
    <>
      {row.skills.length > 1 && (
        <Choices
          label="With"
          choices={skillChoices(row)}
          chosen={[row.attack]}
          onChoose={(skill) => commands.send({ do: "attack", who, target, skill })}
        />
      )}
      {row.enemies.length ? (
        <Choices
          label="Attacks"
          choices={among(board, row.enemies)}
          chosen={[target]}
          onChoose={(enemy) => commands.sendThen({ do: "attack", who, target: enemy, skill: null })}
        />
      ) : (
        <p class="hint">Nobody is left to attack.</p>
      )}
    </>
  );
}

function Heal({ board, row, commands }: MemberProps) {
  const [how, setHow] = useState({ skill: row.healing, difficulty: row.difficulty });
  const patient = row.action === "heal" ? row.target : null;
  const heal = (target: string, way = how) =>
    ({ do: "heal", who: row.name, target, ...way }) as const;
  const choosing = (key: keyof typeof how) => ({
    value: how[key],
    onChoose(next: string) {
      setHow({ ...how, [key]: next });
      // One who heals already takes a change at once, so that closing the sheet loses nothing.
      if (patient) void commands.send(heal(patient, { ...how, [key]: next }));
    },
  });
  const unskilled: Choice[] = row.healing ? [] : [["", `Unskilled ${board.unskilled}`]];
  return (
    <>
      <div class="row">
        {row.skills.length > 0 && (
          <Select
            label="With"
            choices={[...unskilled, ...skillChoices(row)]}
            {...choosing("skill")}
          />
        )}
        <Select label="Difficulty" choices={difficulties(board)} {...choosing("difficulty")} />
      </div>
      <Choices
        label="Heals"
        choices={among(board, row.allies)}
        chosen={[patient]}
        onChoose={(target) => commands.sendThen(heal(target))}
      />
    </>
  );
}

function Check({ board, row, commands }: MemberProps) {
  const [against, setAgainst] = useState(JSON.stringify(row.difficulty));
  const [faces, setFaces] = useState("");
  const [theirFaces, setTheirFaces] = useState("");
  const opponents = difficulties(board).map(
    ([side, label]): Choice => [JSON.stringify(side), label],
  );
  for (const { name, skills } of everyone(board).filter((other) => other.name !== row.name))
    for (const skill of skills) {
      const label = withMinus(`${name}'s ${skill.name} ${skill.value}`);
      opponents.push([JSON.stringify([name, skill.name]), label]);
    }
  const rival: string | [string, string] = JSON.parse(against);
  const entered = { faces: faces.trim() || null, their_faces: theirFaces.trim() || null };
  const check = { do: "check", who: row.name, against: rival, ...entered } as const;
  return (
    <>
      <Select label="Against" choices={opponents} value={against} onChoose={setAgainst} />
      <div class="row top even">
        <Field label="Actor's faces" keys="numeric" value={faces} onChange={setFaces} />
        <Field
          label="Opponent's faces"
          keys="numeric"
          value={theirFaces}
          onChange={setTheirFaces}
        />
      </div>
      <p class="hint">Type the faces of any real dice. The app throws for an empty box.</p>
      {row.bonuses.length > 0 && (
        <p class="hint">
          Bonuses on the attack count too. They have <bdi>{row.bonuses.join("; ")}</bdi>.
        </p>
      )}
      <Choices
        label="Roll now with"
        choices={[...skillChoices(row), ["", `Unskilled ${board.unskilled}`]]}
        onChoose={(skill) => commands.sendThen({ ...check, skill })}
      />
    </>
  );
}
