import pytest

from tests.browser.helpers.app import LAUNCH, NO_ROOM, PHONE, App
from tests.browser.helpers.host import Host
from tools.browsers import find_chromium

DEVICE = {"viewport": PHONE, "reduced_motion": "reduce"}
# Optimising Python's wasm takes more time than a short visit wins back.
QUICK_WASM = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    launch = {"executable_path": find_chromium(light=True), "args": [*LAUNCH["args"], QUICK_WASM]}
    return {**browser_type_launch_args, **launch}


@pytest.fixture
def new_host():
    hosts = []

    def start(*arguments, **options):
        hosts.append(Host(*arguments, **options))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


@pytest.fixture
def host(request, new_host, monkeypatch):
    started, marker = new_host(), request.node.get_closest_marker("cpython")
    started.stands_in_for_pyodide = bool(marker) and marker.args != (False,)
    # Each slice of a long job is a trip over HTTP here, which costs as much as a usual slice.
    monkeypatch.setattr("pyrules.page.jobs.SLICE_SECONDS", 0.05)
    return started


@pytest.fixture
def visit(browser, host):
    """Opens a page on a new device, or in another tab `beside` an open one.

    `script` runs in the page first, and `before` is given the page before it loads. A `roomy`
    device makes a memory snapshot. With `clock`, the test can stop the page's time or skip it.
    """
    contexts, faults = [], []

    def open_page(
        url=None,
        *,
        beside=None,
        script=None,
        before=None,
        ready=True,
        roomy=False,
        clock=False,
        **device,
    ):
        if host.stands_in_for_pyodide:
            device["service_workers"] = "block"  # It would refuse the stand-in's hash.
        if not beside:
            contexts.append(browser.new_context(**{**DEVICE, **device}))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda said: "Traceback" in said.text and faults.append(said.text))
        if not roomy:
            page.add_init_script(NO_ROOM)
        if clock:
            page.clock.install()
        if script:
            page.add_init_script(script)
        if before:
            before(page)
        page.goto(url or host.url)
        return App(page).expect_engine() if ready else App(page)

    yield open_page
    for context in contexts:
        context.close()
    assert [fault for fault in faults if "on purpose" not in fault] == []


@pytest.fixture
def app(visit):
    return visit()
