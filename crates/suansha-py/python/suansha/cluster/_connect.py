"""Reaching a Dask cluster, or starting one."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import dask.config
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster

from .._limits import whole_number

_WORKER_SETUP = """
import logging, signal

# Ctrl-C reaches every process of a terminal. The job hears it, and ends its workers.
signal.signal(signal.SIGINT, signal.SIG_IGN)
# A heartbeat that is under way when a finished job closes its cluster fails, and harms nothing.
logging.getLogger("distributed.worker").addFilter(
    lambda record: "communicate with scheduler during heartbeat" not in record.getMessage()
)
"""


def connect(
    scheduler: str | Client | None = None, workers: int | None = None
) -> AbstractContextManager[Client]:
    """A client of the scheduler at that address, or of a new cluster on this machine.

    The new one listens on 127.0.0.1 alone, has no dashboard, and has `workers` processes: one
    for each core by default. A `Client` is passed through and left open.
    """
    workers = whole_number("workers", workers, 1, 1024)
    if scheduler is not None and workers is not None:
        raise ValueError("workers is for a local cluster; a scheduler has its own")
    return _client(scheduler, workers)


@contextmanager
def _client(scheduler: str | Client | None, workers: int | None) -> Iterator[Client]:
    if isinstance(scheduler, Client):
        yield scheduler
    elif scheduler is not None:
        with Client(scheduler, set_as_default=False) as client:
            yield client
    else:
        with (
            # Dask drops a killed worker for good unless it restarts within 15 s, which on a busy
            # machine it may not. A job that has lost them all would wait for ever.
            dask.config.set({"distributed.deploy.lost-worker-timeout": "1h"}),
            _local(workers or CPU_COUNT) as cluster,
            Client(cluster, set_as_default=False) as local,
        ):
            yield local


def _local(workers: int) -> LocalCluster:
    # Only the dashboard shows what these samplers gather, and they take time from the search.
    quiet = {
        "distributed.worker.profile.enabled": False,
        "distributed.admin.system-monitor.gil.enabled": False,
        "distributed.admin.tick.interval": "500ms",
    }
    with dask.config.set(quiet):
        return LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            # The scheduler serves its health route even so, by default on a fixed port.
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            # A search keeps to its own `memory`, which Dask cannot spill.
            memory_limit=0,
            preload=[_WORKER_SETUP],
            silence_logs=logging.ERROR,
        )
