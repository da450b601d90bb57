"""Getting a schedule played: only what is not yet saved, and each match saved as it comes."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from dataclasses import dataclass

import raven
from raven.ai.brain import BrainError
from raven.files.errors import InputError
from raven.lab.playing import ENGINE, play, play_batch
from raven.lab.pools import Pool
from raven.lab.schedule import Fixture, Outcome, Schedule, Stage
from raven.lab.store import Store
from raven.match import Setup

# Bots times seconds of play: about a fifth of a second's work, against which the cost of sending it is small.
BATCH_WORK = 9000 if raven.COMPILED else 300
LARGEST_BATCH = 200
MOST_DEATHS = 3  # of the workers that were given one batch
GRACE_SECONDS = 3  # after Ctrl-C


@dataclass
class Progress:
    """`reused` counts the matches that an earlier run had saved."""

    total: int
    played: int = 0
    reused: int = 0


@dataclass
class _Batch:
    fixtures: list[Fixture]
    with_kit: bool = False
    deaths: int = 0


@dataclass
class Runner:
    """With no pool, it plays in this process."""

    store: Store
    pool: Pool | None
    progress: Progress
    report: Callable[[Progress], None]

    def run(self, schedule: Schedule, take: Callable[[Outcome], None]) -> None:
        """`take` gets the outcomes in the schedule's order, so that no sum depends on how they were played."""
        untaken = iter(schedule)
        first: Fixture | None = next(untaken)

        def catch_up() -> None:
            nonlocal first
            while first and (outcome := self.store.outcome(first)):
                take(outcome)
                first = next(untaken, None)

        self.report(self.progress)
        if self.pool:
            self._share_out(schedule, self.pool, catch_up)
        else:
            self._play_here(schedule, catch_up)
        catch_up()
        self.report(self.progress)

    def _batches(self, schedule: Schedule, workers: int) -> Iterator[list[Fixture]]:
        work = len(schedule.lineups[0].seats) * max(1.0, schedule.stage.rules.time_limit)
        size = max(1, min(int(BATCH_WORK / work), LARGEST_BATCH, len(schedule) // (8 * workers)))
        batch = []
        for fixture in schedule:
            if self.store.has(fixture):
                self.progress.reused += 1
            else:
                batch.append(fixture)
            if len(batch) == size:
                yield batch
                batch = []
        if batch:
            yield batch

    def _save(self, fixtures: list[Fixture], records: list[str]) -> None:
        self.store.add(fixtures, records)
        self.progress.played += len(fixtures)
        self.report(self.progress)

    def _play_here(self, schedule: Schedule, meanwhile: Callable[[], None]) -> None:
        for batch in self._batches(schedule, workers=1):
            records = []
            try:
                for fixture in batch:
                    records.append(_play(schedule.stage, fixture))
            finally:
                self._save(batch[: len(records)], records)
            meanwhile()

    def _share_out(self, schedule: Schedule, pool: Pool, meanwhile: Callable[[], None]) -> None:
        """Keep two batches with each worker: it never waits, and memory does not grow with the job."""
        workers, counted_at = pool.size(), time.monotonic()
        unplayed = map(_Batch, self._batches(schedule, workers))
        again: deque[_Batch] = deque()
        running: dict[Future[list[str] | None], _Batch] = {}
        try:
            while True:
                while len(running) < 2 * workers and (batch := again.popleft() if again else next(unplayed, None)):
                    running[_submit(pool, schedule.stage, batch)] = batch
                if not running:
                    return
                meanwhile()
                for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
                    batch = running.pop(future)
                    if not self._take(schedule.stage, future, batch):
                        again.append(batch)
                if time.monotonic() > counted_at + 1:
                    workers, counted_at = pool.size(), time.monotonic()
        except KeyboardInterrupt:
            for future in wait(running, timeout=GRACE_SECONDS).done:
                if not future.cancelled() and not future.exception():
                    self._take(schedule.stage, future, running[future])
            raise

    def _take(self, stage: Stage, future: Future[list[str] | None], batch: _Batch) -> bool:
        """Save a batch's matches, or return False if it must be sent again."""
        try:
            records = future.result()
        except BrokenExecutor:
            batch.deaths += 1
            if batch.deaths > MOST_DEATHS:
                raise InputError("The workers keep dying. Run with --workers 1 to see why.") from None
            return False
        except BrainError:
            for fixture in batch.fixtures:  # It fails here in just the same way, and with a plain traceback.
                _play(stage, fixture)
            raise
        if records is None:
            batch.with_kit = True
            return False
        self._save(batch.fixtures, records)
        return True


def _play(stage: Stage, fixture: Fixture) -> str:
    return play(Setup(stage.atlases[fixture.map_index], stage.rules, fixture.lineup.seats), fixture.turn, fixture.seed)


def _submit(pool: Pool, stage: Stage, batch: _Batch) -> Future[list[str] | None]:
    orders = [(each.map_index, each.lineup.packed, each.turn, each.seed) for each in batch.fixtures]
    try:
        return pool.executor().submit(play_batch, ENGINE, stage.kit_key, stage.kit if batch.with_kit else None, orders)
    except BrokenExecutor as error:  # a worker died just now
        failed: Future[list[str] | None] = Future()
        failed.set_exception(error)
        return failed
