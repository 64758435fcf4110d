// The share sheet, sound, vibration and the wake lock, on a phone that follows their specifications.

import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { urlOf } from "../../src/navigation/router";
import { Device } from "../../src/platform/device";
import { awaitingTap, saveFiles } from "../../src/platform/save-file";
import { canSend, send } from "../../src/platform/share-sheet";
import { Feedback } from "../../src/platform/sound-and-vibration";
import { sendLink, sendPicture } from "../../src/sharing/share-link";
import { fitPhone } from "../helpers/phone";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0) Version/18.0 Safari/604.1";
const PICTURE = new File(["dots"], "roll.png", { type: "image/png" });
const BACKUP = new File(["{}"], "backup.json", { type: "application/json" });

let phone;
let downloads;
const tap = () => document.dispatchEvent(new Event("click"));
const wait = (milliseconds = 10) => vi.advanceTimersByTimeAsync(milliseconds);

beforeEach(() => {
  vi.useFakeTimers();
  downloads = [];
  const createElement = () => ({
    click() {
      downloads.push(this.download);
    },
  });
  const window = {
    navigator: { userAgent: IPHONE, standalone: true },
    document: Object.assign(new EventTarget(), { hidden: false, createElement }),
    location: { origin: "https://here.example", pathname: "/" },
    matchMedia: () => ({ matches: false }),
    addEventListener() {},
  };
  window.top = window.window = window;
  phone = fitPhone(window);
  for (const [name, value] of Object.entries(window)) vi.stubGlobal(name, value);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("the share sheet", () => {
  /** Gives what the sharing came to, or the name of its error. */
  async function tapToShare(share) {
    tap();
    const outcome = share().catch(({ name }) => name);
    await wait();
    return outcome;
  }

  test("a link is sent in the text, after a line that calls nobody", async () => {
    const line = "@here <!channel> @\u200bMira 1 < 2";
    expect(await tapToShare(() => sendLink({ link: "r1", line }))).toBe(true);
    const text = `@\u200bhere <\u200b!channel> @\u200bMira 1 < 2\n${urlOf("r1")}`;
    expect(phone.shared).toEqual([{ text }]);
  });

  test("a link goes alone if its line would make it too long for a chat", async () => {
    await tapToShare(() => sendLink({ link: "r1", line: "🐉".repeat(1000) }));
    expect(phone.shared).toEqual([{ text: urlOf("r1") }]);
  });

  test.each([
    [IPHONE, {}],
    ["(Macintosh; Intel Mac OS X 10_15_7)", {}],
    ["(Linux; Android 15)", { text: "address" }],
  ])("on %s, a picture goes with %j", async (userAgent, words) => {
    navigator.userAgent = userAgent;
    await tapToShare(() => sendPicture(PICTURE, "address"));
    expect(phone.shared).toStrictEqual([{ files: [PICTURE], ...words }]);
  });

  test.each([
    ["close", false],
    ["fail", "DataError"],
  ])("if the answer is to %s, nothing is sent, and the next tap works", async (answer, outcome) => {
    phone.sheetAnswer = answer;
    expect(await tapToShare(() => send({ text: "A" }))).toBe(outcome);
    phone.sheetAnswer = "send";
    expect(await tapToShare(() => send({ text: "A" }))).toBe(true);
    expect(phone.shared).toEqual([{ text: "A" }]);
  });

  test("one tap opens it once", async () => {
    await tapToShare(() => send({ text: "A" }));
    await expect(send({ text: "B" })).rejects.toMatchObject({ name: "NotAllowedError" });
  });

  test.each(["send", "close"])(
    "both halves of a double tap hear the answer to %s",
    async (answer) => {
      phone.sheetAnswer = "wait";
      const halves = [1, 2].map(() => tapToShare(() => send({ text: "A" })));
      phone.answerSheet(answer);
      expect(await Promise.all(halves)).toEqual([answer === "send", answer === "send"]);
    },
  );

  test("something else is not taken as sent along with what is in the open sheet", async () => {
    phone.sheetAnswer = "wait";
    const first = tapToShare(() => send({ text: "A" }));
    expect(await tapToShare(() => send({ text: "B" }))).toBe("InvalidStateError");
    phone.answerSheet("send");
    expect(await first).toBe(true);
  });

  test("it is not offered in a frame that may not use it", () => {
    expect(canSend()).toBe(true);
    phone.mayShare = false;
    expect(canSend()).toBe(false);
  });
});

describe("saving a file on an iPhone's Home Screen", () => {
  let onSaved;
  beforeEach(() => {
    onSaved = vi.fn();
    phone.sharedTypes.push(BACKUP.type);
  });
  const outcome = async () => {
    await wait();
    return { shared: phone.shared.length, downloads, isSaved: onSaved.mock.calls.length > 0 };
  };

  test("one that took too long to make waits for another tap", async () => {
    tap();
    phone.letTapLapse();
    saveFiles([BACKUP], onSaved);
    expect(await outcome()).toEqual({ shared: 0, downloads: [], isSaved: false });
    tap();
    awaitingTap.value();
    expect(await outcome()).toEqual({ shared: 1, downloads: [], isSaved: true });
  });

  test("a double tap and a closed sheet do not count as a backup", async () => {
    phone.sheetAnswer = "wait";
    for (const _half of [1, 2]) {
      tap();
      saveFiles([BACKUP], onSaved);
    }
    phone.answerSheet("close");
    expect(await outcome()).toEqual({ shared: 0, downloads: [], isSaved: false });
  });

  test("one that the sheet refuses is downloaded, with no further tap", async () => {
    phone.sharedTypes = [];
    tap();
    saveFiles([BACKUP], onSaved);
    expect(await outcome()).toEqual({ shared: 0, downloads: [BACKUP.name], isSaved: true });
  });
});

describe("sound and vibration", () => {
  const ROLL = [...Array(5).fill("knock"), "note", "note"];
  function roll(feedback) {
    feedback.allowSound();
    feedback.clatter();
    feedback.chime("actor");
    return wait();
  }

  test("the first roll is heard, though sound is still starting", async () => {
    tap();
    await roll(new Feedback());
    expect(phone.heard).toEqual(ROLL);
  });

  test("a roll that lands long after its tap is heard", async () => {
    const feedback = new Feedback();
    tap();
    feedback.allowSound();
    await wait(5000);
    phone.letTapLapse();
    feedback.chime("tie");
    await wait();
    expect(phone.heard).toEqual(["note", "note"]);
  });

  test("rolls that could not be heard do not all sound at the next tap", async () => {
    const feedback = new Feedback();
    await roll(feedback);
    await wait(5000);
    tap();
    await roll(feedback);
    expect(phone.heard.splice(0)).toEqual(ROLL);

    phone.letTapLapse();
    phone.interruptSound();
    feedback.clatter();
    await wait(5000);
    tap();
    await roll(feedback);
    expect(phone.heard).toEqual(ROLL);
  });

  test("a roll during a call is silent, and the first one after it is heard", async () => {
    const feedback = new Feedback();
    phone.isInCall = true;
    tap();
    await roll(feedback);
    phone.isInCall = false;
    expect(phone.heard).toEqual([]);
    await roll(feedback);
    expect(phone.heard).toEqual(ROLL);
  });

  test("a browser that has no sound still rolls", async () => {
    vi.stubGlobal("AudioContext", undefined);
    tap();
    await roll(new Feedback());
    expect(phone.heard).toEqual([]);
  });

  test("a verdict buzzes, whole, once the page has been tapped and while it shows", () => {
    const feedback = new Feedback();
    feedback.vibrate();
    tap();
    phone.letTapLapse();
    feedback.vibrate();
    phone.setHidden(true);
    feedback.vibrate();
    expect(phone.buzzes).toEqual([[18, 50, 12, 60, 8]]);
  });

  test("an iPhone has no motor to offer", () => {
    delete navigator.vibrate;
    const feedback = new Feedback();
    feedback.vibrate();
    expect(feedback.canVibrate).toBe(false);
  });
});

describe("the wake lock", () => {
  let device;
  let wanted;
  beforeEach(() => {
    [device, wanted] = [new Device(), signal(true)];
    device.stayAwakeWhile(wanted);
  });
  async function after(...actions) {
    for (const action of actions) action();
    await wait();
    return { locks: phone.locks.size, isRefused: device.wakeRefused.value };
  }
  const AWAKE = { locks: 1, isRefused: false };
  const ASLEEP = { locks: 0, isRefused: false };
  const turnOff = () => (wanted.value = false);

  test("it waits for the first tap without complaint, and more taps add no lock", async () => {
    expect(await after()).toEqual(ASLEEP);
    expect(await after(tap, tap)).toEqual(AWAKE);
    expect(await after(tap)).toEqual(AWAKE);
    expect(await after(turnOff, tap)).toEqual(ASLEEP);
  });

  test("a tap that comes while it is being refused is not lost", async () => {
    expect(await after(tap)).toEqual(AWAKE);
  });

  test("it ends when the page is hidden, and comes back with the page", async () => {
    await after();
    await after(tap);
    phone.letTapLapse();
    expect(await after(() => phone.setHidden(true))).toEqual(ASLEEP);
    expect(await after(() => phone.setHidden(false))).toEqual(AWAKE);
  });

  test.each([
    ["turned off", turnOff],
    ["hidden", () => phone.setHidden(true)],
  ])("%s while it is being granted, nothing is held or said", async (_, action) => {
    await after();
    expect(await after(tap, action)).toEqual(ASLEEP);
  });

  test("one that the phone takes back is asked for at the next tap", async () => {
    await after();
    await after(tap);
    expect(await after(phone.releaseLocks)).toEqual(ASLEEP);
    expect(await after(tap)).toEqual(AWAKE);
  });

  test("a refusal after a tap is told, until it is granted or turned off", async () => {
    await after();
    phone.isSavingPower = true;
    expect(await after(tap)).toEqual({ locks: 0, isRefused: true });
    expect(await after(turnOff)).toEqual(ASLEEP);
    expect(await after(() => (wanted.value = true))).toEqual({ locks: 0, isRefused: true });
    phone.isSavingPower = false;
    expect(await after(tap)).toEqual(AWAKE);
  });
});
