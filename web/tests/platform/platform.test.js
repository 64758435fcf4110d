// What the page assumes of browsers, share sheets and frames.

import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { urlOf } from "../../src/navigation/router";
import { Device } from "../../src/platform/device";
import { Snapshot } from "../../src/python/snapshot";
import { spawn } from "../../src/python/spawn";
import { sendLink, sendPicture } from "../../src/sharing/share-link";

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

test("a link is sent in the text, after a line that calls nobody", async () => {
  const share = vi.fn(async () => {});
  browser({ share });
  expect(await sendLink({ link: "r1", line: "@here <!channel> @\u200bMira 1 < 2" })).toBe(true);
  const text = `@\u200bhere <\u200b!channel> @\u200bMira 1 < 2\n${urlOf("r1")}`;
  expect(share).toHaveBeenCalledWith({ text });
});

test("a link goes alone if its line would make it too long for a chat", async () => {
  const share = vi.fn(async () => {});
  browser({ share });
  await sendLink({ link: "r1", line: "🐉".repeat(1000) });
  expect(share).toHaveBeenCalledWith({ text: urlOf("r1") });
});

test.each([
  [IPHONE, {}],
  [MAC_SAFARI, {}],
  ["(Linux; Android 15)", { text: "address" }],
])("on %s, a picture goes with %j", async (userAgent, words) => {
  const share = vi.fn(async () => {});
  browser({ share, userAgent });
  await sendPicture("picture", "address");
  expect(share.mock.calls).toStrictEqual([[{ files: ["picture"], ...words }]]);
});

test("a closed share sheet sends nothing, and a refused or missing one fails", async () => {
  const failing = (name) => () => Promise.reject(new DOMException("", name));
  browser({ share: failing("AbortError") });
  expect(await sendLink({ link: "r1", line: "" })).toBe(false);
  for (const share of [failing("NotAllowedError"), undefined]) {
    browser({ share });
    await expect(sendLink({ link: "r1", line: "" })).rejects.toThrow();
  }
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

test("a wake lock that is refused or lost is asked for at a tap, and one that is held is not", async () => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.fn(async () => lock).mockRejectedValueOnce(new Error("No tap"));
  const [device, wanted] = [browser({ wakeLock: { request } }), signal(true)];
  async function afterTaps(taps) {
    for (let tap = 0; tap < taps; tap++) document.dispatchEvent(new Event("click"));
    await settled();
    return [request.mock.calls.length, device.wakeRefused.value];
  }
  device.stayAwakeWhile(wanted);
  expect(await afterTaps(0)).toEqual([1, true]);
  expect(await afterTaps(2)).toEqual([2, false]);
  expect(await afterTaps(1)).toEqual([2, false]);
  lock.released = true;
  expect(await afterTaps(1)).toEqual([3, false]);
  wanted.value = false;
  expect(await afterTaps(1)).toEqual([3, false]);
  expect(lock.release).toHaveBeenCalledOnce();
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
