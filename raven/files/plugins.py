"""Users' own Python, run only when they name it with `--plugin FILE` or import it. No data file can ask for it."""

import linecache
import sys
import traceback
import zlib
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from raven.files.errors import InputError, Problem
from raven.files.limits import MAX_PLUGIN_BYTES
from raven.files.text import read_text


@dataclass(frozen=True)
class Plugin:
    """All that another process needs to load it, with no access to the file."""

    file: str
    source: str


_loaded: dict[str, Plugin] = {}  # by source


def load_plugin(path: str | Path) -> Plugin:
    plugin = Plugin(str(path), read_text(path, MAX_PLUGIN_BYTES))
    run_plugin(plugin)
    return plugin


def loaded_plugins() -> list[Plugin]:
    return list(_loaded.values())


def run_plugin(plugin: Plugin) -> None:
    """Run the source as a module, unless it was the last to run: a later one may have taken over its names."""
    if plugin == next(reversed(_loaded.values()), None):
        return
    _loaded.pop(plugin.source, None)
    module = ModuleType(f"raven_plugin_{zlib.crc32(plugin.source.encode()):08x}")
    module.__file__ = plugin.file
    sys.modules[module.__name__] = module
    # Tracebacks then show the plugin's lines even where its file does not exist.
    linecache.cache[plugin.file] = (len(plugin.source), None, plugin.source.splitlines(keepends=True), plugin.file)
    try:
        exec(compile(plugin.source, plugin.file, "exec"), module.__dict__)
    except Exception as error:
        del sys.modules[module.__name__]
        raise InputError(_explain(error, plugin.file)) from error
    _loaded[plugin.source] = plugin


def _explain(error: Exception, file: str) -> Problem:
    if isinstance(error, SyntaxError) and error.filename == file:
        return Problem(file, error.lineno, f"this is not valid Python: {error.msg}.")
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    return Problem(file, lines[-1] if lines else None, f"the plugin failed to load: {type(error).__name__}: {error}")
