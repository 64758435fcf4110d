import { expect, test, vi } from "vitest";
import { inBatches, RequestQueue } from "../../src/python/queue";

/** A queue, and a worker that answers when told to. */
function connected(queue = new RequestQueue()) {
  const sent = [];
  queue.connect((question) => sent.push(question));
  return {
    queue,
    asked: () => sent.map(({ body }) => JSON.parse(body)).map((body) => body.op ?? body),
    reply: (body) => queue.receive(sent.at(-1).id, JSON.stringify(body)),
  };
}

test("one request runs at a time, with rolls first and in the order tapped", async () => {
  const queue = new RequestQueue();
  const answers = ["match_ups", "odds", "roll", "throw"].map((op) => queue.ask(op, {}));
  const worker = connected(queue);
  expect(worker.asked()).toEqual(["roll"]);
  for (const value of [1, 2, 3, 4]) worker.reply({ value });
  expect(worker.asked()).toEqual(["roll", "throw", "odds", "match_ups"]);
  expect(await Promise.all(answers)).toEqual([4, 3, 1, 2]);
  expect(queue.isBusy).toBe(false);
});

test("a roll goes between a job's slices, and long jobs take turns", async () => {
  const { queue, asked, reply } = connected();
  const onProgress = vi.fn();
  const luck = queue.ask("luck", {}, { onProgress });
  queue.ask("claims", {});
  queue.ask("roll", {});
  for (const body of [{ job: 1, progress: 0.25 }, { value: "roll" }, { job: 2, progress: 0 }])
    reply(body);
  reply({ job: 1, progress: 0.5 });
  reply({ job: 2, progress: 0 });
  reply({ value: "rows" });
  expect(asked().slice(0, 6)).toEqual([
    ...["luck", "roll", "claims"],
    ...[{ resume: 1 }, { resume: 2 }, { resume: 1 }],
  ]);
  expect(onProgress.mock.calls).toEqual([[0.25], [0.5]]);
  expect(await luck).toBe("rows");
});

test("a slow table loses its head start, and takes turns", () => {
  const { queue, asked, reply } = connected();
  for (const op of ["claims", "match_ups"]) queue.ask(op, {});
  for (const job of [1, 2]) reply({ job, progress: 0 });
  for (let slice = 0; slice < 200; slice++) reply({ job: asked().at(-1).resume, progress: 0 });
  expect(
    new Set(
      asked()
        .slice(-2)
        .map(({ resume }) => resume),
    ),
  ).toEqual(new Set([1, 2]));
});

test("a list's chances are finished in order", () => {
  const { queue, asked, reply } = connected();
  for (const link of "ab") queue.ask("chance", { link });
  reply({ job: 1, progress: 0 });
  reply({ value: "a" });
  expect(asked()).toEqual(["chance", { resume: 1 }, "chance"]);
});

test("a table has a head start on other long jobs", () => {
  const { queue, asked, reply } = connected();
  for (const op of ["claims", "match_ups"]) queue.ask(op, {});
  for (const job of [1, 2, 2]) reply({ job, progress: 0 });
  reply({ value: "rows" });
  expect(asked()).toEqual(["claims", "match_ups", { resume: 2 }, { resume: 2 }, { resume: 1 }]);
});

test("the newest question wins: an aborted one is never sent, or never answered", async () => {
  const { queue, asked, reply } = connected();
  const [stale, settled] = [new AbortController(), vi.fn()];
  for (const op of ["odds", "margins"])
    queue.ask(op, {}, { signal: stale.signal }).then(settled, settled);
  stale.abort();
  const newest = queue.ask("odds", {});
  reply({ value: "stale" });
  reply({ value: "fresh" });
  expect(await newest).toBe("fresh");
  expect(asked()).toEqual(["odds", "odds"]);
  expect(settled).not.toHaveBeenCalled();
});

test("an aborted job is dropped, once", () => {
  const { queue, asked, reply } = connected();
  const stale = new AbortController();
  queue.ask("match_ups", {}, { signal: stale.signal });
  stale.abort();
  reply({ job: 7, progress: 0 });
  reply({ value: null });
  expect(asked()).toEqual(["match_ups", { drop: 7 }]);
  expect(queue.isBusy).toBe(false);
});

test("a refusal keeps its field and reason", async () => {
  const { queue, reply } = connected();
  const asking = queue.ask("open", {});
  reply({ error: { message: "Update.", field: "link", reason: "newer" } });
  await expect(asking).rejects.toMatchObject({
    message: "Update.",
    field: "link",
    reason: "newer",
  });
});

test("after a crash, a roll in hand fails, a waiting one runs, and a job starts over", async () => {
  const { queue, reply } = connected();
  queue.ask("match_ups", {});
  const inHand = queue.ask("roll", {});
  queue.ask("throw", {});
  reply({ job: 1, progress: 0.5 });
  queue.disconnect();
  await expect(inHand).rejects.toThrow("restarted");
  const next = connected(queue);
  next.reply({ value: 1 });
  expect(next.asked()).toEqual(["throw", "match_ups"]);
});

test("a request that kills two workers is not given a third", async () => {
  const { queue } = connected();
  const asking = queue.ask("match_ups", {});
  queue.disconnect();
  expect(connected(queue).asked()).toEqual(["match_ups"]);
  queue.disconnect();
  await expect(asking).rejects.toThrow("restarted");
  expect(connected(queue).asked()).toEqual([]);
});

test("a late reply from a dead worker answers nothing", async () => {
  const old = connected();
  const asking = old.queue.ask("odds", {});
  old.queue.disconnect();
  const next = connected(old.queue);
  old.reply({ value: "late" });
  next.reply({ value: "right" });
  expect(await asking).toBe("right");
});

test("batches cover the list, and progress is of the whole", async () => {
  const [items, seen, shares] = [Array.from({ length: 1250 }, (_, at) => at), [], []];
  await inBatches(items, { onProgress: (share) => shares.push(share) }, async (batch, watching) => {
    seen.push(...batch);
    watching.onProgress(0.5);
  });
  expect(seen).toEqual(items);
  expect(shares).toEqual([0, 0.2, 0.4, 0.6, 0.8, 0.9]);
});

test("a request names the module that Python must import for it", () => {
  const queue = new RequestQueue();
  const send = vi.fn();
  queue.connect(send);
  queue.ask("roll", {});
  expect(JSON.parse(send.mock.calls[0][0].body)).toEqual({ op: "roll", module: "play", args: {} });
});

test("a request that draws a secret is not asked again after a crash", async () => {
  const { queue } = connected();
  const offers = queue.ask("offers", {});
  queue.disconnect();
  await expect(offers).rejects.toThrow("The rules restarted");
  expect(connected(queue).asked()).toEqual([]);
});
