"""Where matches are played: in processes on this machine, or on a Dask cluster."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from raven.files.errors import InputError, brief

CONNECT_SECONDS = 10
WAIT_FOR_WORKERS_SECONDS = 60


@dataclass
class Pool:
    """Both are asked afresh as a job runs, since workers come and go."""

    executor: Callable[[], Executor]
    size: Callable[[], int]


@contextmanager
def local_pool(workers: int) -> Iterator[Pool]:
    """loky, unlike multiprocessing, needs no `__main__` guard in a user's script. Idle workers end by themselves."""
    from loky import get_reusable_executor

    def executor() -> Any:
        return get_reusable_executor(workers, initializer=_start_worker)

    try:
        yield Pool(executor, lambda: workers)
    except BaseException:
        executor().shutdown(kill_workers=True)
        raise


def _start_worker() -> None:
    # Ctrl-C is for the main process, which lets the workers hand in what they are playing.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()


def _end_with(parent: int) -> None:
    """If the main process is killed, a worker would wait for ever to hand in its matches."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    try:
        import distributed
    except ImportError:
        raise InputError("--scheduler needs Dask. Install Raven with its `cluster` extra.") from None
    dask: Any = distributed  # which has few annotations

    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {brief(address)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WAIT_FOR_WORKERS_SECONDS)
        except TimeoutError:
            raise InputError(f"The cluster has no workers. Start some with `dask worker {address}`.") from None
        executor = client.get_executor(pure=False)
        try:
            yield Pool(lambda: executor, lambda: max(1, len(client.nthreads())))
        except (ImportError, RuntimeError) as error:
            raise InputError(f"The cluster cannot run the job. Has it the same Raven everywhere? {error}") from None
        except (CancelledError, OSError, dask.KilledWorker, dask.client.ClosedClientError) as error:
            cause = f"{type(error).__name__}: {error}".strip(": ")
            raise InputError(f"The cluster dropped the job ({cause}). The same command resumes it.") from None
