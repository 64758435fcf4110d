// What a character will do on their turn, or a check that they make now.

import { useState } from "preact/hooks";
import { FacesField } from "../../../dice/real-dice/face-controls";
import type { Board, BoardMember } from "../../../python/api";
import { Segmented } from "../../../ui/controls";
import { withMinus } from "../../../ui/words";
import { Choices, type PickerChoice, Select, skillChoices, withHealth } from "../pickers";
import type { Commands } from "../use-scene";

export type MemberProps = { board: Board; row: BoardMember; commands: Commands };

export const everyone = ({ party, foes }: Board) => [...party, ...foes];

const among = (board: Board, names: string[]) =>
  everyone(board)
    .filter(({ name }) => names.includes(name))
    .map(withHealth);

const difficulties = (board: Board): PickerChoice[] =>
  board.difficulties.map(({ side, label }) => [side, label]);

export function Orders(props: MemberProps) {
  const { board, row, commands } = props;
  const [deed, setDeed] = useState(row.action);
  const orders = board.orders.map(({ action, label }) => [action, label] as const);
  const oneTapOrder = (action: string) =>
    board.orders.find((order) => order.action === action && !order.needsTarget);
  return (
    <>
      <Segmented
        label="What they do"
        value={deed}
        choices={[...orders, ["check", "Check"]]}
        onChange={(next) => {
          setDeed(next);
          if (oneTapOrder(next))
            void commands.sendThen({ do: "order", who: row.name, action: next });
        }}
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
        <p class="hint">No enemy is standing.</p>
      )}
    </>
  );
}

function Heal({ board, row, commands }: MemberProps) {
  const [skill, setSkill] = useState(row.healing);
  const [difficulty, setDifficulty] = useState(row.difficulty);
  const healer = row.action === "heal" ? row.target : null;
  const heal = (target: string, changed = {}) =>
    ({ do: "heal", who: row.name, target, difficulty, skill, ...changed }) as const;
  // One who heals already takes a change at once, so that closing the sheet loses nothing.
  const change = (changed: object) => healer && commands.send(heal(healer, changed));
  const unskilled: PickerChoice[] = row.healing ? [] : [["", `Unskilled ${board.unskilled}`]];
  return (
    <>
      <div class="row">
        {row.skills.length > 0 && (
          <Select
            label="With"
            choices={[...unskilled, ...skillChoices(row)]}
            value={skill}
            onChoose={(next) => {
              setSkill(next);
              change({ skill: next });
            }}
          />
        )}
        <Select
          label="Difficulty"
          choices={difficulties(board)}
          value={difficulty}
          onChoose={(next) => {
            setDifficulty(next);
            change({ difficulty: next });
          }}
        />
      </div>
      <Choices
        label="Heals"
        choices={among(board, row.allies)}
        chosen={[healer]}
        onChoose={(target) => commands.sendThen(heal(target))}
      />
    </>
  );
}

function Check({ board, row, commands }: MemberProps) {
  const [against, setAgainst] = useState(JSON.stringify(row.difficulty));
  const [faces, setFaces] = useState("");
  const opposition = [
    ...difficulties(board).map(([side, label]): PickerChoice => [JSON.stringify(side), label]),
    ...everyone(board)
      .filter((other) => other.name !== row.name)
      .flatMap(({ name, skills }) =>
        skills.map(
          (it): PickerChoice => [
            JSON.stringify([name, it.name]),
            withMinus(`${name}'s ${it.name} ${it.value}`),
          ],
        ),
      ),
  ];
  const check = { do: "check", who: row.name, against: JSON.parse(against) } as const;
  return (
    <>
      <div class="row top">
        <Select label="Against" choices={opposition} value={against} onChoose={setAgainst} />
        {row.rollsOwnDice && <FacesField label="Their faces" value={faces} onChange={setFaces} />}
      </div>
      <Choices
        label="Roll now with"
        choices={[...skillChoices(row), ["", `Unskilled ${board.unskilled}`]]}
        onChoose={(skill) => commands.sendThen({ ...check, skill, ...(faces.trim() && { faces }) })}
      />
    </>
  );
}
