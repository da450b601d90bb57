"""The settings that tournaments, sweeps and tunings share."""

import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from raven.ai import registry
from raven.ai.personality import Personality
from raven.files.errors import InputError
from raven.files.limits import MAX_MATCHES, MAX_WORKERS
from raven.files.maps import load_map
from raven.files.personalities import load_bots
from raven.files.plugins import Plugin, load_plugin
from raven.files.rules import read_rules
from raven.lab.pools import cluster_pool, local_pool
from raven.lab.running import Progress, Runner
from raven.lab.schedule import Stage
from raven.lab.store import open_store
from raven.match import DEFAULT_MAP, with_limits

DEFAULT_FOLDER = "raven-lab"

Source = str | Path


@dataclass
class Lab:
    """What to play on and where to play it. Files are read as each job starts, so a lab sees your edits.

    `workers` is a count of processes, by default one for each core; 1 plays in this process.
    `scheduler` is the address of a Dask scheduler, in their place. `save` is the folder for finished matches.
    """

    maps: Source | Sequence[Source] = DEFAULT_MAP
    bots: Source | None = None
    rules: Source = "default"
    graph: str | None = None
    seconds: float | None = None
    frags: int | None = None
    plugins: Sequence[Source] = ()
    seed: int = 0
    workers: int | None = None
    scheduler: str | None = None
    save: Source = DEFAULT_FOLDER
    on_progress: Callable[[Progress], None] = lambda progress: None
    on_warning: Callable[[str], None] = warnings.warn


class Job:
    """A lab's files, loaded for one tournament, sweep or tuning."""

    def __init__(self, lab: Lab) -> None:
        if lab.workers is not None and not 1 <= lab.workers <= MAX_WORKERS:
            raise InputError(f"workers is {lab.workers}, but must be from 1 to {MAX_WORKERS}.")
        if lab.workers and lab.scheduler:
            raise InputError("--workers counts processes on this machine, and --scheduler uses a cluster's. Keep one.")
        self.lab = lab
        self.folder = Path(lab.save)
        self.plugins = [load_plugin(path) for path in lab.plugins]
        rules, doubts = read_rules(lab.rules)
        self.rules = with_limits(rules, lab.seconds, lab.frags)
        self.bots = load_bots(lab.bots, self.rules)
        for problem in [*doubts, *self.bots.warnings]:
            lab.on_warning(str(problem))

    def stage(self, personalities: Iterable[Personality], maps: Source | Sequence[Source] | None = None) -> Stage:
        """For these personalities, on the lab's maps unless others are given."""
        maps = self.lab.maps if maps is None else maps
        sources = [str(each) for each in ([maps] if isinstance(maps, (str, Path)) else maps)]
        if not sources:
            raise InputError("The lab needs at least one map.")
        loaded = {source: load_map(source, self.rules, self.lab.graph) for source in sources}
        for warning in (warning for each in loaded.values() for warning in each.warnings):
            self.lab.on_warning(warning)
        atlases = {source: each.atlas for source, each in loaded.items()}
        return Stage(atlases, self.rules, self.plugins + self._imported_plugins(personalities))

    @contextmanager
    def running(self, matches: int) -> Iterator[Runner]:
        check_matches(matches)
        lab = self.lab
        with ExitStack() as stack:
            store, pool = stack.enter_context(open_store(self.folder)), None
            if lab.scheduler:
                pool = stack.enter_context(cluster_pool(lab.scheduler))
            elif (workers := lab.workers or _cores()) > 1:
                pool = stack.enter_context(local_pool(workers))
            yield Runner(store, pool, Progress(matches), lab.on_progress)

    def _imported_plugins(self, personalities: Iterable[Personality]) -> list[Plugin]:
        """A class that was registered by an import reaches the workers, and the saved matches' keys, as its file."""
        files = set()
        for each in personalities:
            for name in {each.brain, *each.weights, *(rule.action for rule in each.rules)} & registry.ADDED.keys():
                home = registry.ADDED[name].__module__
                file = getattr(sys.modules.get(home), "__file__", None)
                if home == "__main__" or not file:
                    raise InputError(f"Workers cannot load {name}. Move it to a file of its own, named in `plugins`.")
                files.add(file)
        return [load_plugin(file) for file in sorted(files - {plugin.file for plugin in self.plugins})]


def check_matches(matches: int, fewest: int = 1) -> None:
    if not fewest <= matches <= MAX_MATCHES:
        raise InputError(f"That is {matches:,} matches, but this job needs from {fewest:,} to {MAX_MATCHES:,}.")


def _cores() -> int:
    from loky import cpu_count  # which, unlike os.cpu_count, heeds a container's share

    return int(cpu_count())
