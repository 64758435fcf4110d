import { readdirSync, readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { VIEWS } from "../../src/app/views";
import { Router, viewsUnder } from "../../src/navigation/router";
import { Icon } from "../../src/ui/icon";
import { python } from "../helpers/services";

const THROW = "p1.2p1.35.h.nFall.7vIjdA?h=st6.9j22";

function visit(hash, { search = "", views = VIEWS } = {}) {
  const [window, engine] = [new EventTarget(), python()];
  const moveTo = (_, __, url) => (location.hash = url.slice(url.indexOf("#")));
  vi.stubGlobal("location", { hash, search, pathname: "/" });
  vi.stubGlobal("history", { pushState: vi.fn(moveTo), replaceState: vi.fn(moveTo) });
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("scrollTo", () => {});
  const cover = { isOn: signal(false), since: signal(0), scope: signal("") };
  const made = signal([]);
  const memory = { signal: (_, initial) => signal(initial), lasting: () => made };
  const router = new Router({ views, engine, memory, cover }, ({ kind }) => ({
    isApart: kind === "odds",
  }));
  router.start();
  function goBackTo(address) {
    location.hash = address;
    window.dispatchEvent(new Event("hashchange"));
    return engine.answer("open", { kind: "odds" });
  }
  return { router, engine, goBackTo, route: () => router.route.value };
}

test.each([
  ...[
    ["", "play"],
    ["#table", "table"],
    ["#scene", "table"],
    ["#rules?utm=chat", "rules"],
    ["#odds).", "odds"],
  ],
  ...["#shared", "#refused", "#constructor"].map((hash) => [hash, "opening"]),
])("the address '%s' shows %s", (hash, view) => expect(visit(hash).route().view).toBe(view));

test("every view that the page names is in the table, with a route if it is linked to", () => {
  const source = readdirSync("src", { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => readFileSync(`src/${name}`, "utf8"))
    .join("");
  const named = (pattern) => [...source.matchAll(pattern)].map(([, name]) => name);
  const [linked, headed] = [named(/(?:href="#|goTo\(")(\w+)"/g), named(/ view="(\w+)"/g)];
  expect(Math.min(linked.length, headed.length)).toBeGreaterThan(10);
  for (const name of linked) expect(visit(`#${name}`).route().view).toBe(name);
  expect(Object.keys(VIEWS)).toEqual(expect.arrayContaining(headed));
});

test("every view is under one that exists, and has an icon if it is in a menu", () => {
  for (const { under = "tabs" } of Object.values(VIEWS))
    expect(["tabs", ...Object.keys(VIEWS)]).toContain(under);
  for (const [name] of [...viewsUnder("tabs", VIEWS), ...viewsUnder("more", VIEWS)])
    expect(Icon({ name }).props.children.props.d, name).toBeTruthy();
});

test("one entry gives a new view its route and its links", async () => {
  const views = { ...VIEWS, toys: { title: "Toys", under: "tabs", opens: ["toy"] } };
  expect(visit("#toys", { views }).route().view).toBe("toys");
  const { engine, route } = visit("#y1.top", { views });
  await engine.answer("open", { kind: "toy" });
  expect(route()).toMatchObject({ view: "toys", link: "y1.top", item: { kind: "toy" } });
});

test("a roll's sketch and Python's reading of it are one view", async () => {
  const { engine, route } = visit(`#${THROW}&m=abcde`);
  expect(route()).toMatchObject({ view: "shared", sketch: { roll: { total: 9 } } });
  await engine.answer("open", { kind: "throw" });
  expect(route()).toMatchObject({ view: "shared", item: { mark: "abcde" } });
});

test("a link sets up its view, or says why it was refused", async () => {
  const odds = visit("#o1.x");
  await odds.engine.answer("open", { kind: "odds" });
  expect(odds.route()).toMatchObject({ view: "odds", isApart: true });
  const [cut, error] = [visit(`#${THROW}`), new Error("Damaged.")];
  await cut.engine.refuse("open", error);
  expect(cut.route()).toMatchObject({ view: "refused", error });
});

test("leaving calls off a link, and takes the place of an open sheet's entry", () => {
  const { router, engine, route } = visit("#o1.x");
  for (const _ of [1, 2]) router.goTo("rules");
  expect([route().view, engine.asked("open")]).toEqual(["rules", []]);
  history.state = { sheet: true };
  router.goTo("play");
  expect([location.hash, history.pushState.mock.calls.length]).toEqual(["#play", 1]);
});

test("text that another app shares goes to the inbox", () => {
  const { router, route } = visit("", { search: "?shared_text=Look&shared_url=there" });
  expect([route().view, router.sharedText.value]).toEqual(["sealed", "Look\nthere"]);
});

test("a view's own link reaches the address after a pause, unless the view was left", () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { router } = visit("#odds");
  router.showLink("o1.first");
  expect(location.hash).toBe("#odds");
  vi.advanceTimersByTime(400);
  expect(location.hash).toBe("#o1.first");
  router.showLink("o1.second");
  router.goTo("play");
  vi.advanceTimersByTime(400);
  expect(location.hash).toBe("#play");
});

test("a link that opens just after Back does not write itself over the earlier address", async () => {
  const { engine, route } = visit("#v1.x");
  location.hash = "#o1.x";
  await engine.answer("open", { kind: "compare" });
  expect([location.hash, route().item]).toEqual(["#o1.x", undefined]);
});

test("a link is the device's own if its own work made it, and not if another link did", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { router, goBackTo, route } = visit("#odds");
  for (const [from, made, isOwn] of [
    [undefined, "o1.mine", true],
    ["#o1.mine", "o1.mineChanged", true],
    ["#o1.theirs", "o1.theirsChanged", false],
  ]) {
    if (from) await goBackTo(from);
    router.showLink(made);
    vi.advanceTimersByTime(400);
    await goBackTo(`#${made}`);
    expect(route()).toMatchObject({ link: made, isOwn });
  }
  for (const sentBack of ["#o1.mine?utm_source=chat.example", "#o1.mine).", "#o1.mine."]) {
    await goBackTo(sentBack);
    expect(route().isOwn).toBe(true);
  }
});
