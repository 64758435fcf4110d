import pytest

from tools import browsers
from tools.environment import node_will_do


@pytest.mark.parametrize("version", ["v20.19.0", "v20.20.2", "v22.12.0", "v24.1.0"])
def test_a_node_that_vite_runs_on(version):
    assert node_will_do(version)


@pytest.mark.parametrize("version", ["v18.20.8", "v20.18.3", "v21.7.3", "v22.11.0"])
def test_a_node_that_it_does_not(version):
    assert not node_will_do(version)


@pytest.fixture
def programs(monkeypatch):
    """The PATH of a mock Debian, as root. A command is printed, and is not run."""
    found = {"apt-get"}

    def run(*command):
        print("RUN", *command)
        if "chromium-headless-shell" in command:
            found.add("chromium")

    monkeypatch.setattr(browsers, "run", run)
    monkeypatch.setattr(browsers, "_is_debian", lambda: True)
    monkeypatch.setattr(browsers.os, "geteuid", lambda: 0, raising=False)
    monkeypatch.setattr(browsers.shutil, "which", lambda name: name if name in found else None)
    for setting in ("CHROMIUM", "NO_BROWSER_INSTALL"):
        monkeypatch.delenv(setting, raising=False)
    return found


def test_apt_is_announced_before_it_runs(programs, capsys):
    browsers.ensure_chromium()
    notice, update, install = capsys.readouterr().out.splitlines()
    assert "chromium and chromium-headless-shell" in notice
    assert "apt-get as root" in notice
    assert "NO_BROWSER_INSTALL=1" in notice
    assert update.startswith("RUN apt-get update")
    assert install.endswith("chromium chromium-headless-shell")


def test_so_is_the_download_by_playwright(programs, capsys):
    programs.clear()
    browsers.ensure_chromium()
    notice, install = capsys.readouterr().out.splitlines()
    assert notice.startswith("Installing Playwright's Chromium")
    assert install.endswith("playwright install chromium")


@pytest.mark.parametrize("has_apt", [True, False])
def test_the_setting_forbids_both_and_says_what_to_do(programs, capsys, monkeypatch, has_apt):
    monkeypatch.setenv("NO_BROWSER_INSTALL", "1")
    if not has_apt:
        programs.clear()
    with pytest.raises(SystemExit, match=r"NO_BROWSER_INSTALL forbids.*on PATH.*\$CHROMIUM"):
        browsers.ensure_chromium()
    programs.add("google-chrome")
    browsers.ensure_chromium()
    assert capsys.readouterr().out == ""
