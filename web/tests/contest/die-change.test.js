import { beforeEach, expect, test } from "vitest";
import { Roller } from "../../src/contest/rolling/roller";
import { toldOf } from "../../src/contest/state/die-change";
import { contestOn, newServices, rollOf, settled, TALES, textsOf } from "../helpers/services";

const number = (level) => ({ text: `+${level}`, level, modifier: 0, said: `+${level} stays.` });
const AS_NUMBERS = { actor: number(7), opponent: number(6), upset: "" };

let services, engine, model;
beforeEach(async () => {
  services = await newServices();
  engine = services.engine;
  model = contestOn(services, TALES);
  model.setLevel("actor", 7);
});

test("Python is told how each side was chosen, and no odds are asked until it answers", async () => {
  model.setText("opponent", "weak");
  for (const sides of [8, 10]) model.setOption("sides", sides);
  expect(engine.asked("odds")).toEqual([]);
  expect(await engine.answer("change_die", AS_NUMBERS)).toEqual({
    game: model.game.value,
    actor: { text: "+7", game: TALES.game, byLevel: true },
    opponent: { text: "weak", game: TALES.game, byLevel: false },
    apart: false,
  });
  expect(engine.asked("odds")).toMatchObject([{ contest: { actor: "+7", opponent: "+6" } }]);
  expect(toldOf([model.dieChange.value], ["actor", "opponent"])).toBe("+7 stays. +6 stays.");
  model.setLevel("actor", 8);
  expect(model.dieChange.value).toBeUndefined();
});

test("a slider that moves meanwhile is instant, and keeps its level", async () => {
  model.setOption("sides", 10);
  model.setLevel("actor", 12);
  expect(model.setup.value.actor).toMatchObject({ level: 12, isUnread: false });
  await engine.answer("change_die", AS_NUMBERS);
  expect(textsOf(model)).toEqual(["+12", "+6"]);
});

test("a roll waits for the sides that Python gives", async () => {
  model.setOption("sides", 10);
  void new Roller(services).contest(model, () => "");
  await settled();
  expect(engine.asked("roll")).toEqual([]);
  await engine.answer("change_die", AS_NUMBERS);
  expect((await engine.answer("roll", rollOf("a"))).contest.opponent).toBe("+6");
});

test("a side that could not be carried is read on the new die as typed", async () => {
  model.setText("actor", "d10 + 2");
  model.setOption("sides", 10);
  await engine.answer("change_die", { ...AS_NUMBERS, actor: null });
  expect(engine.asked("side")).toEqual([{ game: model.game.value, text: "d10 + 2" }]);
});

test("a fault is reported, and holds nothing up", async () => {
  model.setOption("sides", 10);
  await engine.refuse("change_die", new Error("It crashed."));
  expect(services.notices.shown.value[0].text).toContain("It crashed.");
  expect(engine.asked("odds")).toHaveLength(1);
});
