// What the page assumes of browsers and frames.

import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { urlOf } from "../../src/navigation/router";
import { Device } from "../../src/platform/device";
import { Snapshot } from "../../src/python/snapshot";
import { spawn } from "../../src/python/spawn";

vi.mock("../../src/python/spawn", () => ({ appAddress: () => "/", spawn: vi.fn() }));
afterEach(() => vi.unstubAllGlobals());

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_0) ${WEBKIT} Version/18.0 Safari/604.1`;
const MAC_SAFARI = `${MAC} ${WEBKIT} Version/18.0 Safari/605.1.15`;
const MAC_CHROME = `${MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36`;
const settled = () => new Promise((done) => setImmediate(done));

function browser({ isInstalled = false, isFramed = false, site = "", ...navigator } = {}) {
  const window = { caches: { delete: async () => {} } };
  const globals = {
    window: Object.assign(window, { top: isFramed ? {} : window }),
    navigator: { userAgent: MAC_CHROME, serviceWorker: {}, ...navigator },
    location: { origin: "https://here.example", pathname: "/17/index.html" },
    document: new EventTarget(),
    matchMedia: () => ({ matches: isInstalled }),
    addEventListener: () => {},
    isSecureContext: true,
    SITE_URL: site,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return new Device();
}

test.each([
  [{ isFramed: true, site: "https://home.example/" }, "https://home.example/#r1"],
  [{ isFramed: true }, "https://here.example/17/index.html#r1"],
  [{ site: "https://home.example/" }, "https://here.example/17/index.html#r1"],
])("with %j, a link is %s", (place, url) => {
  browser(place);
  expect(urlOf("r1")).toBe(url);
});

test.each([
  ["Safari on an iPhone", { userAgent: IPHONE }, true, /looks like Safari/],
  ["the Home Screen", { userAgent: IPHONE, isInstalled: true }, false, /from the installed app/],
  ["Safari on a Mac", { userAgent: MAC_SAFARI }, true, /Dock/],
  ["the Dock", { userAgent: MAC_SAFARI, isInstalled: true }, false, /Dock/],
  ["an Android app", { userAgent: "(Linux; Android 15; wv)" }, false, /built-in browser/],
  ["a frame", { isFramed: true }, false, /another site/],
  ["Chrome on a Mac", {}, false, /^$/],
])("%s knows how long its data lasts, and where else it may be", (_, place, erases, whereElse) => {
  const device = browser(place);
  expect([device.erasesInAWeek, device.whereElse]).toEqual([
    erases,
    expect.stringMatching(whereElse),
  ]);
});

test("only a refused write puts the snapshot off, and only for a week", async () => {
  browser();
  const foundFull = signal(0);
  async function isTried(failure) {
    const maker = { terminate() {} };
    spawn.mockReturnValue(maker);
    const making = new Snapshot(foundFull).makeIfMissing();
    await settled();
    maker.onmessage?.({ data: { type: "failed", ...failure } });
    await making;
    return "onmessage" in maker;
  }
  expect(await isTried({ isFull: false })).toBe(true);
  expect(await isTried({ isFull: true })).toBe(true);
  expect(await isTried()).toBe(false);
  foundFull.value -= 8 * 24 * 3_600_000;
  expect(await isTried()).toBe(true);
  new Snapshot(foundFull).giveUp();
  expect(await isTried()).toBe(false);
});
