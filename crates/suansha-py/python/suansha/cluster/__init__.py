"""Work for many machines, on Dask: a large collection, one hard position, or a book.

Each job starts a cluster on this machine, unless it is given a scheduler's address or a `Client`.
Results go to a file as they come, and a rerun does only what that file lacks.
Every proof is checked on arrival.
"""

from importlib.util import find_spec

if not all(map(find_spec, ("distributed", "filelock", "tqdm"))):
    raise ModuleNotFoundError('suansha.cluster needs Dask: pip install "suansha[dask]"')

from ._collection import Summary, review, solve
from ._connect import connect
from ._grow import Growth, grow
from ._journal import read_results
from ._pool import WorkerError
from ._prove import Attempt, prove
from ._rows import Collection

__all__ = [
    "Attempt",
    "Collection",
    "Growth",
    "Summary",
    "WorkerError",
    "connect",
    "grow",
    "prove",
    "read_results",
    "review",
    "solve",
]

# Pickles name a class by its module, and must outlive any move between private files.
for _class in (Attempt, Growth, Summary, WorkerError):
    _class.__module__ = __name__
