import gzip
import re
import subprocess
import sys
from urllib.request import Request, urlopen

from tools.environment import ROOT
from tools.server import invite_phones


def test_serve_answers_on_localhost_and_names_a_busy_port():
    command = [sys.executable, "-m", "tools.server"]
    with subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            port = re.search(r"localhost:(\d+)", server.stdout.readline())[1]
            script = next((ROOT / "dist").rglob("pyodide.asm.js"))
            url = f"http://127.0.0.1:{port}/{script.relative_to(ROOT / 'dist').as_posix()}"
            with urlopen(Request(url, headers={"Accept-Encoding": "gzip"})) as reply:
                assert reply.headers["Content-Type"] == "text/javascript"
                assert gzip.decompress(reply.read()) == script.read_bytes()
            second = subprocess.run([*command, port], capture_output=True, text=True, cwd=ROOT)
            assert second.stderr == f"Port {port}: in use. Try another with --port.\n"
        finally:
            server.terminate()


def test_the_lan_invitation_has_a_qr_code_and_a_warning(capsys):
    invite_phones("phone-host.example", 8000)
    printed = capsys.readouterr().out
    assert "http://phone-host.example:8000/" in printed
    assert printed.count("█") > 100
    assert "plain HTTP" in printed
