import pytest

from tests.browser.app import LAUNCH, PHONE, App
from tests.browser.host import Host


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **LAUNCH}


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

    def open_page(url=None, *, beside=None, script=None, before=None, ready=True, **device):
        if not beside:
            contexts.append(browser.new_context(**{"viewport": PHONE, **device}))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda said: "Traceback" in said.text and faults.append(said.text))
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
