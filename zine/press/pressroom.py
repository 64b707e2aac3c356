"""Galleys on demand: from the cache, or from compositors in worker processes.

Loading WeasyPrint is half the cost of a small edit, so one worker loads it while this
process reads the zine. The others load it only when there is work enough to repay that.
A stock pool cannot be told which of its workers to use.
"""

import gc
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from zine.core.files import checksum, file_checksum, files_under, listing, write_whole
from zine.core.problems import Problems, Where, refusal
from zine.core.stock import program_stamp
from zine.press.assets import Assets
from zine.press.galley import Galley
from zine.press.jobs import Complaint, Job
from zine.press.libraries import missing_libraries_advice

MOST_WORKERS = 3  # each holds about 100 MiB
WORK_FOR_ONE = 30_000  # characters of HTML that are set in the time a worker takes to start
TIDY_AFTER = 100_000  # characters; collecting garbage any oftener costs time

type Pipe = Connection[Any, Any]
type Progress = Callable[[int, int], None]


class Pressroom:
    def __init__(self, cache: Path, workers: Sequence[Pipe], progress: Progress | None) -> None:
        self._cache, self._workers, self._progress = cache, workers, progress
        self._used: set[Path] = set()
        self._awake = 1

    def prepare(self, assets: Assets) -> None:
        """Call this once, and early: the workers read the styles while the jobs are written."""
        self._assets = assets
        for worker in self._workers:
            worker.send(assets)
        styling = [
            (path.relative_to(folder), file_checksum(path))
            for folder in assets.templates
            for path in files_under(folder)
            if path.suffix != ".html"  # those show in each job's own HTML
        ]
        self._stamp = repr([program_stamp(), styling])

    def set(self, jobs: Sequence[Job], problems: Problems) -> list[Galley] | None:
        """None if any job has a problem."""
        paths = [
            self._cache / checksum(f"{self._stamp}{j.paper}{j.engine}{j.html}".encode())
            for j in jobs
        ]
        self._used.update(paths)
        galleys = {path: galley for path in paths if (galley := self._cached(path))}
        wanted = {path: job for path, job in zip(paths, jobs, strict=True) if path not in galleys}
        answers = dict(self._compose(wanted))
        for path, job in wanted.items():
            answer = answers[path]
            if isinstance(answer, Galley):
                galleys[path], data = answer, answer.stored()
                write_whole(path, checksum(data).encode() + data)
            else:
                for complaint in answer:
                    problems.add_once(complaint.located(job))
        return [galleys[path] for path in paths] if galleys.keys() >= set(paths) else None

    def sweep(self) -> None:
        """Drop the galleys that this run did not ask for."""
        for path in set(listing(self._cache)) - self._used:
            path.unlink()

    def _cached(self, path: Path) -> Galley | None:
        data = path.read_bytes() if path.is_file() else b""
        if data[:64] != checksum(data[64:]).encode():
            return None
        galley = Galley.load(data[64:])
        for url, digest in galley.pictures.items():
            picture = self._assets.find(url)
            if picture is None or file_checksum(picture) != digest:
                return None
        return galley

    def _compose(self, jobs: dict[Path, Job]) -> Iterator[tuple[Path, Galley | list[Complaint]]]:
        queue = sorted(jobs, key=lambda path: jobs[path].work)  # the longest is taken first
        work = sum(job.work for job in jobs.values())
        self._awake = max(self._awake, 1 + work // WORK_FOR_ONE)
        idle = list(self._workers[: self._awake])
        busy: dict[Pipe, Path] = {}
        while queue or busy:
            while queue and idle:
                worker = idle.pop(0)
                busy[worker] = queue.pop()
                worker.send(jobs[busy[worker]])
            ready = wait(busy)
            for worker in [worker for worker in busy if worker in ready]:
                path = busy.pop(worker)
                try:
                    answer = worker.recv()
                except EOFError, ConnectionError:
                    answer = "typesetting stopped short, perhaps for lack of memory"
                if isinstance(answer, str):
                    raise refusal(Where(jobs[path].sources[0]), answer)
                idle.append(worker)
                yield path, answer
                if self._progress:
                    self._progress(len(jobs) - len(queue) - len(busy), len(jobs))


@contextmanager
def pressroom(cache: Path, progress: Progress | None = None) -> Iterator[Pressroom]:
    """Enter this before anything heavy is loaded, so that the workers are small and safe."""
    context = multiprocessing.get_context("fork")  # the others would run the caller's script again
    pipes: list[Pipe] = []
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        for number in range(min(MOST_WORKERS, os.process_cpu_count() or 1)):
            ours, theirs = context.Pipe()
            pipes.append(stack.enter_context(ours))
            eager = number == 0 or not cache.exists()
            process = context.Process(target=_work, args=(theirs, pipes, scratch, eager))
            process.start()
            theirs.close()
            stack.callback(process.join)
            stack.callback(process.kill)
        yield Pressroom(cache, pipes, progress)


def _work(pipe: Pipe, inherited: Sequence[Pipe], scratch: str, eager: bool) -> None:
    for other in inherited:
        other.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch  # WeasyPrint copies fonts there, and a worker never tidies up
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # or fontTools dates each font
    gc.disable()
    if eager:
        _compositor_type()
    compositor, litter = None, 0
    with suppress(EOFError, ConnectionError):
        assets = pipe.recv()
        with suppress(Exception):  # whatever is wrong is met again, and reported, with a job
            compositor = _compositor(assets) if eager else None
        while True:
            job = pipe.recv()
            if _compositor_type() is None:
                pipe.send(missing_libraries_advice())
                continue
            try:
                compositor = compositor or _compositor(assets)
                answer = compositor.set(job)
            except Exception as error:
                answer = [Complaint(f"cannot be typeset ({error!r}); simplify its layout")]
            pipe.send(answer)
            if (litter := litter + len(job.html)) > TIDY_AFTER:
                gc.collect()
                litter = 0


def _compositor(assets: Assets) -> Any:
    compositor = _compositor_type()(assets)
    gc.freeze()
    return compositor


def _compositor_type() -> Any:
    """None where Pango is missing, of which WeasyPrint would print a banner."""
    with suppress(OSError), redirect_stdout(None):
        from zine.press.compositor import Compositor

        return Compositor
    return None
