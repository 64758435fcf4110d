import pytest

from tests.browser.app import LAUNCH, NO_ROOM, PHONE, App
from tests.browser.host import Host

DEVICE = {"viewport": PHONE, "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Optimising Python's wasm takes more time than a short visit wins back.
    quick_start = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
    return {**browser_type_launch_args, **LAUNCH, "args": [*LAUNCH["args"], quick_start]}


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
def host(new_host):
    return new_host()


@pytest.fixture
def visit(browser, host):
    """Opens a page on a new device, or in another tab `beside` an open one."""
    contexts, faults = [], []

    def open_page(
        url=None, *, beside=None, script=None, before=None, ready=True, roomy=False, **device
    ):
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
