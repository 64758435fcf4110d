// One gesture does one thing, be it a double tap, a double click or a key that is held down.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 64;
const CONTROLS = "button, a, label, summary, dialog";

/** Whether the click that is being handled is the second half of a double tap. */
let isSecondTap = false;

export function guardAgainstDoubleTaps(): void {
  noticeSecondTaps();
  shieldWhatWasBeneath();
  document.addEventListener("keydown", ignoreHeldEnter, { capture: true });
}

/** Wraps the action of a control that stays put, so that a double tap does it once. */
export const once = (act?: () => unknown) => () => {
  if (!isSecondTap) act?.();
};

function noticeSecondTaps(): void {
  let first = { time: -DOUBLE_TAP_MS, x: 0, y: 0 };
  let isMouse = true;
  function notice({ timeStamp: time, clientX: x, clientY: y, detail }: MouseEvent) {
    const isSoon = time - first.time < DOUBLE_TAP_MS;
    const isNear = Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS;
    // A mouse counts its own clicks in `detail`, at the speed that its owner chose. A finger may not.
    const canBeSecond = isMouse ? detail > 1 : detail > 0;
    isSecondTap = isSoon && isNear && canBeSecond;
    if (!isSecondTap) first = { time, x, y };
  }
  // Safari says of every click that it came from a mouse.
  const press = (event: PointerEvent) => (isMouse = event.pointerType === "mouse");
  document.addEventListener("pointerdown", press, { capture: true });
  document.addEventListener("click", notice, { capture: true });
}

/** Held down, Enter would press a button or send a form many times a second. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLTextAreaElement;
  if (event.repeat && event.key === "Enter" && !isTyping) event.preventDefault();
}

/**
 * When a tap takes its own control away, the second half of a double tap would land on whatever
 * came in its place. So for a moment, an unseen shield covers that spot.
 */
function shieldWhatWasBeneath(): void {
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  shield.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
  shield.onclick = (event) => event.stopPropagation();
  let stopWatching = () => {};

  function watch({ target, detail, clientX: x, clientY: y }: MouseEvent) {
    const control = (target as Element).closest(CONTROLS);
    if (!control || detail === 0 || target === shield) return; // A detail of 0 is the keyboard.
    stopWatching();
    const changes = new MutationObserver(() => {
      if (!shield.isConnected && control.contains(document.elementFromPoint(x, y))) return;
      // All that is outside the top dialog is inert, and so could catch no tap.
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
      if (shield.parentNode === top) return;
      Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
      top.append(shield);
    });
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    const timer = setTimeout(() => stopWatching(), DOUBLE_TAP_MS);
    stopWatching = () => {
      clearTimeout(timer);
      changes.disconnect();
      shield.remove();
    };
  }

  document.addEventListener("click", watch, { capture: true });
}
