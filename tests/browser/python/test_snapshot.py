"""The memory snapshot: the same Python as a new one, and never missed when it goes wrong."""

import json
from base64 import b64encode

from playwright.sync_api import expect

from pyrules.page import handle
from tests.browser.helpers.app import NO_ROOM, WATCH_WORKERS, patch_worker
from tests.rules.page.requests import BAD, BAD_FILES, GOOD_FILES, RANDOM, STEADY, whole_answer
from tests.rules.page.true_rolls import assert_true_to_request, cpython_answer

IN_SNAPSHOT = """window.inSnapshot = (work) =>
  caches.open(`highroll-tales snapshot ${new URL(".", location)}`).then(work);"""
STORED_PARTS = "inSnapshot(async (cache) => (await cache.keys()).length)"
# Keeps a good copy aside, so that each kind of damage does not have to wait for a new snapshot.
DAMAGE = """(kind) => inSnapshot(async (cache) => {
  const spare = await caches.open("spare");
  if (!(await spare.keys()).length)
    for (const key of await cache.keys()) await spare.put(key, await cache.match(key));
  for (const key of await spare.keys()) {
    const good = await spare.match(key);
    const bytes = new Uint8Array(await good.arrayBuffer());
    const [part, harm] = kind.split(" ");
    const isHarmed = key.url.includes(`part=${part}`);
    if (isHarmed && harm === "altered") bytes[bytes.length - 1] ^= 1;
    const body = isHarmed && harm === "cut" ? bytes.subarray(0, 1e6) : bytes;
    await cache.put(key, new Response(body, good));
  }
})"""
HANG_ON_RESTORE = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.task !== "restore") post.call(this, message);
  };
}"""
NOTE_STATES = """window.states = [];
new MutationObserver(() => states.push(document.documentElement.dataset.engine))
  .observe(document, { subtree: true, attributeFilter: ["data-engine"] });"""
FILL_THE_DEVICE = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
READ_FILE = json.dumps({"op": "read_file", "args": {}})
SEND_FILE = """([body, text]) =>
  askWorker(body, Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)))"""
MANY_DICE = {"op": "throw", "args": {"dice": "40d", "note": "", "faces": None}}


def assert_it_answers_as_cpython_does(app):
    for op, args in STEADY + BAD:
        assert whole_answer(app.answer, op, args) == cpython_answer(op, args), op
    for op, args in RANDOM:
        assert_true_to_request(op, args, whole_answer(app.answer, op, args)["value"])
    for data in (*GOOD_FILES, *BAD_FILES):
        there = app.page.evaluate(SEND_FILE, [READ_FILE, b64encode(data).decode()])["body"]
        assert there == handle(READ_FILE, data), data[:12]
    fault = app.answer({"op": "on purpose", "args": {}})["error"]
    assert fault["message"].endswith("KeyError: 'on purpose'")


def assert_the_trimmed_library_can_divide_very_long_integers(app):
    first = {"name": "", "attack": "4d", "defense": "3d", "health": 100, "damage": "margin"}
    second = {**first, "attack": "3d", "defense": "2d"}
    args = {"game": {"key": "high-roll", "options": {}}, "first": first, "second": second}
    there = whole_answer(app.answer, "exact_fight", args)["value"]
    assert there == cpython_answer("exact_fight", args)["value"]


def test_a_restored_python_is_as_good_as_a_new_one(visit, host):
    app = visit(script=WATCH_WORKERS + IN_SNAPSHOT, roomy=True)
    assert_it_answers_as_cpython_does(app)
    assert_the_trimmed_library_can_divide_very_long_integers(app)
    app.expect_offline().expect_snapshot("kept")
    host.stop()
    throws = []
    for _ in range(2):
        app.reload().expect_snapshot("restored")
        throws.append(app.answer(MANY_DICE)["value"])
    assert throws[0] != throws[1]
    assert_it_answers_as_cpython_does(app)
    assert_the_trimmed_library_can_divide_very_long_integers(app)

    app.page.evaluate(FILL_THE_DEVICE)
    app.roll()
    app.expect_text("storage is full")
    app.expect_snapshot("none")
    assert app.page.evaluate(STORED_PARTS) == 0


def test_a_bad_snapshot_gives_way_to_the_ordinary_start_unseen(visit):
    app = visit(script=IN_SNAPSHOT + NOTE_STATES, roomy=True, clock=True).expect_snapshot("kept")
    app.page.add_init_script(NO_ROOM)
    for damage in ("memory cut", "memory altered", "wasm cut", "none but it hangs"):
        app.page.evaluate(DAMAGE, damage)
        if "hangs" in damage:
            app.page.add_init_script(HANG_ON_RESTORE)
        app.page.reload()
        expect(app.page.get_by_test_id("roll")).to_be_visible()
        if "hangs" in damage:
            app.page.clock.run_for(15_000)
        assert app.roll().actor.level == 4
        app.expect_snapshot("none")
        assert set(app.page.evaluate("states")) == {"loading", "ready"}, damage
        assert app.page.evaluate(STORED_PARTS) == 0


def test_a_snapshot_that_does_not_fit_is_not_kept_in_part_and_that_is_remembered(visit):
    def refuse_the_memory(page):
        refusal = """{
          const put = Cache.prototype.put;
          Cache.prototype.put = async function (key, body) {
            if (key.includes("part=memory")) throw new DOMException("", "QuotaExceededError");
            return put.call(this, key, body);
          };
        }"""
        patch_worker(page, refusal)

    app = visit(script=IN_SNAPSHOT, before=refuse_the_memory, service_workers="block", roomy=True)
    with app.page.expect_worker() as started:
        pass
    with started.value.expect_event("close", timeout=60_000):
        pass
    app.expect_snapshot("none").roll()
    assert app.page.evaluate(STORED_PARTS) == 0
    expect(app.page.get_by_role("alert")).to_have_count(0)

    assert app.page.evaluate('localStorage["highroll-tales 1 found full"] > 0')
