import shutil
import subprocess
import sys
from pathlib import Path

import raven


def test_an_edited_source_file_is_not_hidden_by_the_compiled_one(tmp_path):
    shutil.copytree(Path(raven.__file__).parent, tmp_path / "raven")
    code = "import raven, raven.core.clock as clock; print(raven.COMPILED, clock.TICKS_PER_SECOND)"

    def run():
        return subprocess.check_output([sys.executable, "-B", "-c", code], cwd=tmp_path, text=True).split()

    assert run() == [str(raven.COMPILED), "60"]
    clock = tmp_path / "raven/core/clock.py"
    clock.write_text(clock.read_text().replace("Final = 60", "Final = 600"))
    assert run() == ["False", "600"]
