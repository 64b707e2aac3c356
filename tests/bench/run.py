"""`make bench`: zine beside its peers, on the peers' own inputs. See docs/benchmarks.md."""

import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pikepdf

from tests.bench.engarde import season_timer
from tests.bench.nile import issue_seconds
from tests.support import GAME, SHARED, Zine
from zine.engines.diplomacy import grammar
from zine.engines.diplomacy.board import standard_board
from zine.engines.diplomacy.judge import play
from zine.engines.diplomacy.notation import STANDARD
from zine.engines.diplomacy.setups import first_setup, position_of
from zine.pipeline.scaffold import new_zine

if not SHARED.is_dir():
    sys.exit("The benchmarks need the peers' scripts and the real games, in ../shared")
sys.path += [str(SHARED / "print"), str(SHARED / "diplomacy")]
sys.dont_write_bytecode = True

import bench_baseline as baseline  # noqa: E402
import peer_diplomacy  # noqa: E402

ROUNDS = 3
ZINE = Path(sys.executable).with_name("zine")


def wall(*command, cwd=None):
    start = time.perf_counter()
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def peak_mib(zine):
    """Of a cold build, measured from a small parent so that our own size is not inherited."""
    shutil.rmtree(zine.root / "build")
    code = "import resource as r, subprocess as s, sys; s.check_output([sys.argv[1], 'build']);"
    code += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    peak = int(subprocess.check_output([sys.executable, "-c", code, ZINE], cwd=zine.root))
    return peak >> (20 if sys.platform == "darwin" else 10)


def peer(code, source):
    return wall(sys.executable, "-c", code, source, f"{source}.pdf")


def medians(one_round, rounds=ROUNDS):
    """zine and its peers take turns within a round."""
    results = [one_round(number) for number in range(rounds)]
    return {name: statistics.median(r[name] for r in results) for name in results[0]}


def row(work, ours, theirs, goal):
    verdict = "met" if theirs / ours >= goal else "MISSED"
    print(f"{work:46}{ours:8.3f}{theirs:8.3f}{theirs / ours:7.1f}x{goal:5}x  {verdict}", flush=True)


def growth(work, large, usual):
    verdict = "met" if large / usual <= 11 else "MISSED"
    print(f"{work:46}{large:8.3f}  {large / usual:.1f}x the usual, of at most 11x  {verdict}")


def markdown(title, blocks):
    parts = [f"# {title}"]
    for kind, value in blocks:
        if kind == "table":
            rows = [baseline.HEAD, ["-"] * len(baseline.HEAD), *value]
            parts.append("\n".join(f"|{'|'.join(cells)}|" for cells in rows))
        else:
            parts.append({"map": "![]({})", "h2": "## {}", "p": "{}"}[kind].format(value))
    return "\n\n".join(parts) + "\n"


def issue_zine(folder, scale):
    """The baseline issue, and a game of Diplomacy that the peers do not have to set."""
    new_zine(folder / "z")
    zine = Zine(folder / "z")
    (zine.root / "issues/1/editorial.md").unlink()
    issue = baseline.make_issue(folder, scale)
    for picture in folder.glob("*.svg"):
        picture.copy_into(zine.root / "issues/1")
    for number, article in enumerate(issue):
        zine.write(f"issues/1/{number:03}.md", markdown(*article))
    zine.write("games/g/game.yaml", GAME)
    zine.orders(france="A Par-Bur")
    (folder / "issue.html").write_text(baseline.issue_html(issue))
    (folder / "issue.typ").write_text(baseline.issue_typst(issue))
    return zine


def issue(folder):
    zine = issue_zine(folder / "usual", 1)
    article = zine.root / "issues/1/002.md"
    text = article.read_text()

    def one_round(number):
        shutil.rmtree(zine.root / "build", ignore_errors=True)
        article.write_text(text)
        zine.orders(france="A Par-Bur")
        times = {"cold": wall(ZINE, "build", cwd=zine.root)}
        times["same"] = wall(ZINE, "build", cwd=zine.root)
        times["make"] = wall("make", cwd=zine.root)
        article.write_text(text + "One more sentence.")
        times["article"] = wall(ZINE, "build", cwd=zine.root)
        article.write_text(text + "Words enough to move every later page. " * 150)
        times["moved"] = wall(ZINE, "build", cwd=zine.root)
        zine.orders(france="A Par-Pic")
        times["order"] = wall(ZINE, "build", cwd=zine.root)
        times["peer"] = peer(baseline.WEASYPRINT, folder / "usual/issue.html")
        times["typst"] = peer(baseline.TYPST, folder / "usual/issue.typ")
        return times

    t = medians(one_round)
    row("Issue, empty cache", t["cold"], t["peer"], 2)
    row("  one article changed", t["article"], t["peer"], 5)
    row("  the same, and every later page moves", t["moved"], t["peer"], 5)
    row("  one order changed", t["order"], t["peer"], 5)
    row("  nothing changed", t["same"], t["peer"], 20)
    row("  nothing changed, through make", t["make"], t["peer"], 20)
    large = issue_zine(folder / "large", 10)
    growth("  ten times the articles", wall(ZINE, "build", cwd=large.root), t["cold"])
    print(f"  largest process: {peak_mib(zine)} MiB, and {peak_mib(large)} MiB at ten times")
    ours, theirs = zine.root / "build/1/issue.pdf", folder / "usual/issue.html.pdf"
    pages = [len(pikepdf.open(pdf).pages) for pdf in (ours, theirs)]
    print(f"  {pages[0]} pages to WeasyPrint's {pages[1]}; Typst takes {t['typst']:.3f} s")
    return t["peer"] / pages[1]


def labels(folder):
    new_zine(folder / "labels")
    zine = Zine(folder / "labels")

    def ours(count):
        rows = [
            f"{name},{street},{town.replace(' ', ',')},{mark.split()[-1]}"
            for mark, name, street, town in baseline.addresses(count)
        ]
        zine.write("subscribers.csv", "\n".join(["name,address,city,state,zip,expires", *rows]))
        return wall(ZINE, "labels", cwd=zine.root)

    (folder / "labels.html").write_text(baseline.labels_html(baseline.addresses(3000)))
    t = medians(
        lambda _: {"ours": ours(3000), "peer": peer(baseline.WEASYPRINT, folder / "labels.html")}
    )
    row("3,000 labels", t["ours"], t["peer"], 15)
    growth("  30,000 labels", ours(30_000), t["ours"])


def replay(games):
    """Seconds from order text to results, with nothing remembered from an earlier run."""
    board = standard_board()
    grammar._plan.cache_clear()
    spent = 0
    for phases in games:
        position = position_of(first_setup(board), board)
        start = time.perf_counter()
        for phase in phases:
            position = play(position, phase["orders"])[1].position
        spent += time.perf_counter() - start
        assert STANDARD.by_power(position.units.values()) == phases[-1]["expect"]["units"]
    return spent


def diplomacy():
    games = [json.loads(path.read_bytes()) for path in SHARED.glob("diplomacy/games/*.json")]
    t = medians(
        lambda _: {
            "ours": replay(games),
            "peer": sum(peer_diplomacy.replay(phases)[0] for phases in games),
            "large": replay(games * 10),
        },
        rounds=7,
    )
    row(f"Diplomacy, {sum(map(len, games))} phases of real games", t["ours"], t["peer"], 5)
    growth("  ten times the games", t["large"], t["ours"])


def other_games(one_page):
    season, large_season = season_timer(60), season_timer(600)
    t = medians(
        lambda _: {
            "season": season(),
            "large season": large_season(),
            "nile": issue_seconds(12),
            "large nile": issue_seconds(120),
        },
        rounds=7,
    )
    row("En Garde!, a season of 60 characters", t["season"], one_page, 1)
    growth("  600 characters", t["large season"], t["season"])
    row("Source of the Nile, an issue of 12 explorers", t["nile"], one_page, 1)
    growth("  120 explorers", t["large nile"], t["nile"])


if __name__ == "__main__":
    print(
        f"Python {platform.python_version()}, {os.process_cpu_count()} {platform.machine()} cores"
    )
    print(f"{'':46}{'zine s':>8}{'peer s':>8}{'ratio':>8}{'goal':>6}")
    with tempfile.TemporaryDirectory() as scratch:
        one_page = issue(Path(scratch))
        labels(Path(scratch))
    diplomacy()
    other_games(one_page)
