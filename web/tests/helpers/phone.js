// Stands in for what a test machine lacks: a share sheet, a speaker, a motor and a screen that
// sleeps. Each follows the steps of its W3C specification. Where that leaves a choice to the
// browser, it is as strict as the strictest. The browser tests inject this file, so it imports nothing.

/** Puts the stand-ins on a window, and gives what a test needs to work and watch the phone. */
export function fitPhone(window) {
  const { document, navigator } = window;
  const define = (object, name, value) =>
    Object.defineProperty(object, name, { value, configurable: true });
  const refusal = (name) => new DOMException("Refused by the phone", name);
  const laterTask = () => new Promise((done) => setTimeout(done));

  const activation = { isActive: false, hasBeenActive: false };
  define(navigator, "userActivation", activation);
  const activate = () => Object.assign(activation, { isActive: true, hasBeenActive: true });
  for (const type of ["click", "keydown"])
    document.addEventListener(type, activate, { capture: true });

  const phone = {
    /** A tap's activation lapses after a few seconds. Here it does so when a test says. */
    letTapLapse() {
      activation.isActive = false;
    },
    setHidden(isHidden) {
      define(document, "hidden", isHidden);
      if (isHidden) phone.releaseLocks();
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };

  // https://www.w3.org/TR/web-share/
  let sheet;
  const isValid = ({ title, text, url, files = [] } = {}) =>
    files.length > 0 || [title, text, url].some((member) => member !== undefined);
  Object.assign(phone, {
    shared: [],
    /** What the user does with each sheet: "send", "close", "fail", or "wait" for `answerSheet`. */
    sheetAnswer: "send",
    /** Chromium's `canShare` says yes to any file, and its `share` then refuses most types. */
    sharedTypes: ["text/plain", "text/csv", "image/png"],
    mayShare: true,
    answerSheet(answer) {
      const { data, resolve, reject } = sheet;
      sheet = undefined;
      if (answer !== "send") return reject(refusal(answer === "fail" ? "DataError" : "AbortError"));
      phone.shared.push(data);
      resolve();
    },
  });
  define(navigator, "canShare", (data) => phone.mayShare && isValid(data));
  define(navigator, "share", async (data) => {
    if (!phone.mayShare) throw refusal("NotAllowedError");
    if (sheet) throw refusal("InvalidStateError");
    if (!activation.isActive) throw refusal("NotAllowedError");
    activation.isActive = false;
    if (!isValid(data)) throw new TypeError("There is nothing to share");
    if (data.files?.some(({ type }) => !phone.sharedTypes.includes(type)))
      throw refusal("NotAllowedError");
    const { sheetAnswer } = phone;
    if (sheetAnswer !== "wait") void laterTask().then(() => phone.answerSheet(sheetAnswer));
    return new Promise((resolve, reject) => {
      sheet = { data, resolve, reject };
    });
  });

  // https://www.w3.org/TR/webaudio/. As in Safari, a context first starts only during a tap.
  const contexts = [];
  Object.assign(phone, {
    heard: [],
    /** While this is true, no context may resume, even during a tap. */
    isInCall: false,
    /** A call takes the speaker, and each context then needs another tap. */
    interruptSound() {
      for (const context of contexts)
        Object.assign(context, { state: "interrupted", mayStart: false });
    },
  });
  window.AudioContext = class {
    state = "suspended";
    mayStart = false;
    sampleRate = 48_000;
    currentTime = 0;
    destination = {};
    /** Time stands still until it runs, so what was scheduled meanwhile all sounds at once. */
    whenRunning = [];
    constructor() {
      contexts.push(this);
    }
    createBuffer() {
      return { copyToChannel() {} };
    }
    /** For want of a tap its promise does not reject. It waits for a later try that has one. */
    resume() {
      if (phone.isInCall) return Promise.reject(refusal("InvalidStateError"));
      this.mayStart ||= activation.isActive;
      if (this.mayStart)
        void laterTask().then(() => {
          this.state = "running";
          for (const waiting of this.whenRunning.splice(0)) waiting();
        });
      return new Promise((resolve) => this.onceRunning(resolve));
    }
    onceRunning(work) {
      if (this.state === "running") work();
      else this.whenRunning.push(work);
    }
  };
  class AudioNode {
    gain = { setTargetAtTime() {} };
    constructor(context) {
      this.context = context;
    }
    connect(next) {
      this.next = next;
      return next;
    }
    get reachesSpeaker() {
      return this.next === this.context.destination || Boolean(this.next?.reachesSpeaker);
    }
  }
  const sourceOf = (sound) =>
    class extends AudioNode {
      start() {
        if (this.hasStarted) throw refusal("InvalidStateError");
        this.hasStarted = true;
        this.context.onceRunning(() => this.reachesSpeaker && phone.heard.push(sound));
      }
      stop() {
        if (!this.hasStarted) throw refusal("InvalidStateError");
      }
    };
  window.AudioBufferSourceNode = sourceOf("knock");
  window.OscillatorNode = sourceOf("note");
  window.GainNode = window.BiquadFilterNode = AudioNode;

  // https://www.w3.org/TR/vibration/
  phone.buzzes = [];
  define(navigator, "vibrate", (pattern) => {
    if (document.hidden || !activation.hasBeenActive) return false;
    // A pattern is cut down to ten entries, and each of them to ten seconds.
    const entries = [pattern].flat().slice(0, 10);
    phone.buzzes.push(entries.map((ms) => Math.min(ms, 10_000)));
    return true;
  });

  // https://www.w3.org/TR/screen-wake-lock/. As in Safari, the first lock needs a tap.
  let wasAllowedByTap = false;
  Object.assign(phone, {
    locks: new Set(),
    isSavingPower: false,
    releaseLocks() {
      for (const lock of phone.locks) void lock.release();
    },
  });
  define(navigator, "wakeLock", {
    async request() {
      if (document.hidden) throw refusal("NotAllowedError");
      wasAllowedByTap ||= activation.isActive;
      const isAllowed = wasAllowedByTap && !phone.isSavingPower;
      await laterTask();
      if (!isAllowed || document.hidden) throw refusal("NotAllowedError");
      const lock = Object.assign(new EventTarget(), {
        released: false,
        async release() {
          if (!phone.locks.delete(lock)) return;
          lock.released = true;
          lock.dispatchEvent(new Event("release"));
        },
      });
      phone.locks.add(lock);
      return lock;
    },
  });

  return phone;
}
