import os
from pathlib import Path

import pytest

from raven import COMPILED, cli
from raven.ai.brains.state_machine import STATES
from raven.ai.registry import ADDED, BRAINS, EVALUATORS
from raven.files import plugins

ROOT = Path(__file__).parent.parent


def unavailable(reason):
    """Skip a test for want of something outside the project. CI provides everything, so there it fails."""
    if os.environ.get("RAVEN_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "data").is_dir():
        unavailable("other people's maps and reference figures are not in ../shared/data")
    return folder


@pytest.fixture(autouse=True)
def _forget_plugins():
    """What one test registers must not reach the next."""
    before = [(table, dict(table)) for table in (ADDED, BRAINS, EVALUATORS, STATES, plugins._loaded)]
    yield
    for table, entries in before:
        table.clear()
        table.update(entries)


def pytest_collection_modifyitems(items):
    if not COMPILED:
        for item in items:
            if item.get_closest_marker("heavy"):
                item.add_marker(pytest.mark.skip(reason="too slow for the interpreted engine"))


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Move to an empty folder, and give a function that saves a file there and returns its name."""
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def raven(write, capsys):
    """Run the command in this process, in an empty folder; give its status, output and error output."""

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            cli.main(words)
        return (ended.value.code, *capsys.readouterr())

    return run
