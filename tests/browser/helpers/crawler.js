// Taps its way through a view and its sheets, and notes all that a curious player could read.

window.crawler = (() => {
  const seen = new Map();
  const GEOMETRY = /^(d|points|transform|style|viewBox|c?[xy]\d?|r[xy]?|width|height)$/;
  const GENERATED_ID = /^P\d+-\d+/;
  // These would change the cover, throw away what is being crawled, or leave the page.
  const LEFT_ALONE =
    /^(Close|Cover |Play covered|Roll$|Tap|Uncover now|Throw the other|Delete|Leave|Print|Copy|Save)/;

  const unanswered = new Set();
  window.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      this.addEventListener("message", ({ data }) => unanswered.delete(data.id));
    }
    postMessage(message) {
      if (message.type === "request") unanswered.add(message.id);
      super.postMessage(message);
    }
  };

  const sheet = () => [...document.querySelectorAll("dialog[open]")].at(-1);
  const sheetTitle = () => sheet()?.querySelector("h2").textContent ?? "";
  const note = (text) => seen.has(text) || seen.set(text, `${document.title} ${sheetTitle()}`);

  function noteOnly(node) {
    if (node.nodeType === Node.TEXT_NODE) note(node.data);
    for (const { name, value } of node.attributes ?? [])
      if (!GEOMETRY.test(name) && !GENERATED_ID.test(value)) note(value);
    if (typeof node.value === "string") note(node.value);
  }

  function noteAllIn(node) {
    noteOnly(node);
    for (const child of node.childNodes) noteAllIn(child);
  }

  async function look() {
    const isBusy = () =>
      unanswered.size > 0 ||
      document.querySelector("main > .page[aria-busy]") ||
      Boolean(history.state?.sheet) !== Boolean(sheet());
    // Effects run after a paint, and each answer may lead to another question.
    for (let quiet = 0; quiet < 2; quiet = isBusy() ? 0 : quiet + 1)
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    for (const folded of document.querySelectorAll("details")) folded.open = true;
    noteAllIn(document.body);
    for (const text of [document.title, location.hash, ...document.body.innerText.split("\n")])
      note(text);
  }

  /** Buttons that differ only in their numbers count as one. */
  const nameOf = (button) =>
    (button.ariaLabel ?? button.textContent).trim().replace(/[\d.%+−-]+/g, "#");

  /** Taps each of the view's buttons, and each one in a sheet that leaves the view as it is. */
  async function crawl(view) {
    const tried = new Set();
    const sheets = new Set();
    location.hash = view;
    await look();
    for (;;) {
      const buttons = sheet()
        ? sheet().querySelectorAll("button:is([aria-current], [aria-haspopup]), .menu button")
        : document.querySelectorAll("main button");
      const keyOf = (button) => `${sheetTitle()} ${nameOf(button)}`;
      // The ways out of a scene come last, so that both of the Table's screens are crawled.
      const isWayOut = (button) =>
        button.matches(".beside-scene *, [aria-label='Back to the party']");
      const inOrder = [...buttons].sort((a, b) => isWayOut(a) - isWayOut(b));
      const next = inOrder.find(
        (button) =>
          !(button.disabled || tried.has(keyOf(button)) || LEFT_ALONE.test(nameOf(button))),
      );
      if (next) {
        tried.add(keyOf(next));
        next.click();
      } else if (sheet()) sheet().querySelector("[aria-label=Close]").click();
      else return [...sheets];
      await look();
      sheets.add(sheetTitle());
      if (location.hash !== `#${view}`) {
        location.hash = view;
        await look();
      }
    }
  }

  /** From here on it also notes whatever is drawn, for however short a time. */
  function watch() {
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        noteOnly(target);
        for (const node of addedNodes) noteAllIn(node);
      }
    }).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  }

  function takeNotes() {
    const notes = [...seen];
    seen.clear();
    return notes;
  }

  return { look, crawl, watch, takeNotes };
})();
