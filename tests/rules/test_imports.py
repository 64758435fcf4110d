"""Each documented module can be the first that a program imports."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("pyrules", "errors.RulesError"),
        ("pyrules", "registry.MECHANICS"),
        ("pyrules", "sealed.Offer"),
        ("pyrules.analysis", "table"),
        ("pyrules.chat", "read"),
        ("pyrules.registry", "MECHANICS"),
        ("pyrules.scored", "ScoredMechanic"),
        ("pyrules.sealed", "Offer"),
        ("pyrules.sides", "Scale"),
    ],
)
def test_a_name_is_found_in_a_new_interpreter(module, name):
    command = [sys.executable, "-c", f"import {module}; {module}.{name}"]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert (ran.returncode, ran.stderr) == (0, "")
