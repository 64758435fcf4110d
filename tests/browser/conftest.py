import pytest

from tests.browser.helpers.app import LAUNCH, NO_ROOM, PHONE, App
from tests.browser.helpers.host import Host
from tools.browsers import find_chromium

DEVICE = {"viewport": PHONE, "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Optimising Python's wasm takes more time than a short visit wins back.
    quick_start = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
    launch = {"executable_path": find_chromium(light=True), "args": [*LAUNCH["args"], quick_start]}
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
def host(request, new_host):
    started, marker = new_host(), request.node.get_closest_marker("cpython")
    started.stands_in_for_pyodide = bool(marker) and marker.args != (False,)
    return started


@pytest.fixture
def visit(browser, host):
    """Opens a page on a new device, or in another tab `beside` an open one."""
    contexts, faults = [], []

    def open_page(
        url=None, *, beside=None, script=None, before=None, ready=True, roomy=False, **device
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
