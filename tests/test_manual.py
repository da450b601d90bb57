"""The manual's examples are run, page by page and in order, in a scratch copy of the top-level files."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")
PROGRAMS = {"raven": [sys.executable, str(ROOT / "run.py")], "pytest": [sys.executable, "-m", "pytest"]}
# With no display, `raven watch` plays its match in the terminal and ends.
NO_WINDOW = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}


def steps(page):
    """A page's Python blocks build on each other, so they run last, as one script."""
    script = ""
    for language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if named := FILE_NAME.match(text):
            yield named[1], text
        elif language == "python":
            script += text
        elif language == "sh":
            for line in text.replace("\\\n", " ").splitlines():
                words = shlex.split(line, comments=True)
                setting = [words.pop(0)] if words and "=" in words[0] else []
                if words and words[0] in PROGRAMS:
                    yield None, ["env", *setting, *PROGRAMS[words[0]], *words[1:]]
    if script:
        yield "script.py", script
        yield None, [sys.executable, "script.py"]


@pytest.mark.heavy
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the examples would open windows")
@pytest.mark.parametrize("page", [page for page in PAGES if any(steps(page))], ids=lambda page: page.name)
def test_a_pages_examples_run(page, tmp_path):
    shutil.copy(ROOT / "bots.yaml", tmp_path)
    for folder in ("maps", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file, content in steps(page):
        if file:
            (tmp_path / file).write_text(content, encoding="utf-8")
        else:
            done = subprocess.run(content, cwd=tmp_path, env=NO_WINDOW, capture_output=True, text=True, timeout=300)
            assert done.returncode == 0, f"{shlex.join(content)}\n{done.stdout}{done.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
