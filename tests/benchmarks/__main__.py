"""The benchmark: python -m tests.benchmarks [PART...]

Each figure is printed beside its baseline, from the same run, on an X server of its own with no GPU.
"""

import compileall
import json
import os
import platform
import subprocess
import sys
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory

from osrad_desktop.store.savefile import default_path
from tests.xserver import x_server

ROOT = Path(__file__).parents[2]
LAUNCHES = 15


def probe(module, *arguments):
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


def report(what, figure, baseline, target, unit="ms"):
    ratio = figure / baseline
    verdict = "met" if ratio <= target else "MISSED"
    print(f"{what:58} {figure:8.1f} {unit}   baseline {baseline:7.1f}   {ratio:5.2f}x   target {target}x: {verdict}")


@contextmanager
def screen(width, height):
    with x_server(width, height) as display:
        os.environ.update(DISPLAY=display, QT_QPA_PLATFORM="xcb")
        yield


def frames(folder):
    for name, size in (("1080p", (1920, 1080)), ("4K", (3840, 2160))):
        with screen(*size):
            figures = probe("frames", folder / f"{name}.sqlite", *size)
        baseline = figures.pop("baseline")
        for what, p99 in figures.items():
            if what.startswith("wait") and name == "4K":
                print(f"{f'{name}: {what}, worst':58} {p99:8.1f} ms")
            elif what.startswith("wait"):
                report(f"{name}: {what}, worst", p99, baseline, 8)
            elif what in ("a trick", "a camera move"):
                report(f"{name}: {what}, p99", p99, baseline, 3 if name == "4K" else 4)
            else:
                report(f"{name}: {what}, p99", p99, baseline, 2)


def stream(folder):
    with screen(3840, 1080):
        figures = probe("stream", folder / "stream.sqlite")
    for what, (median_with, p99_with) in figures["with"].items():
        median_without, p99_without = figures["without"][what]
        report(f"Streaming: {what}, median", median_with, median_without, 2)
        report(f"Streaming: {what}, p99", p99_with, p99_without, 2)


def phones(folder):
    with screen(1920, 1080):
        figures = probe("phones", folder / "phones.sqlite")
    for press in ("Throw", "Stomp it"):
        tap, click = (figures[f"{how}, {press}"][0] for how in ("tap", "click"))
        report(f"{press}: tap to first frame, against a click, median", tap, click, 1.5)
    for what in ("a throw", "a trick"):
        for name, *pair in zip(("median", "p99"), figures[f"with, {what}"], figures[f"without, {what}"], strict=True):
            report(f"Four phones, against none: {what}, {name}", *pair, 1.2)


def launch(folder):
    os.environ["XDG_DATA_HOME"] = str(folder)
    with screen(1920, 1080):
        probe("frames", default_path(), "prepare")
        times = {kind: [] for kind in ("empty", "home", "sqlmodel", "resume")}
        for _ in range(LAUNCHES):
            for kind, taken in times.items():
                began = time.time()
                taken.append((probe("launch", kind) - began) * 1000)
    typical = {kind: median(taken) for kind, taken in times.items()}
    report("Launch to a painted Home, median", typical["home"], typical["empty"], 1.6)
    report("Launch, Space, to a resumed game that takes input, median", typical["resume"], typical["sqlmodel"], 1.3)


def remote(folder):
    """From a command's launch to its exit, which waits for the window to have done it."""
    osrad = [sys.executable, "-m", "osrad_desktop", "--file", folder / "remote.sqlite"]
    times = {"stream on": [], "brb": []}
    empty = []
    with screen(1920, 1080), subprocess.Popen([*osrad, "--stream"]) as window:
        try:
            while subprocess.run([*osrad, "remote", "brb"], stderr=subprocess.DEVNULL).returncode:
                assert window.poll() is None
            for _ in range(LAUNCHES):
                began = time.time()
                empty.append((probe("launch", "empty") - began) * 1000)
                for order, taken in times.items():
                    taken.append(timed(*osrad[1:], "remote", *order.split())[0] * 1000)
        finally:
            window.terminate()
    for order, taken in times.items():
        report(f"osrad remote {order}, against an empty window, median", median(taken), median(empty), 0.5)


def idle(folder):
    with screen(1920, 1080):
        for where, counts in probe("resting", folder / "idle.sqlite", "idle").items():
            print(f"Settled for 10 s, {where}: {counts}   target: no repaint and no timer")


def memory(folder):
    with screen(1920, 1080):
        sizes = probe("resting", folder / "memory.sqlite", "memory")
    report("Memory after a weekend for four, its last evening shown", sizes["after"], 200, 1, "MB")
    report("Memory in its film, median", sizes["film"], sizes["after"] + 60, 1, "MB")
    report("Memory in its film, at most", sizes["peak"], sizes["after"] + 60, 1, "MB")


def long_memory(folder):
    """Ten weekends, all of each one shown, which takes over ten minutes."""
    with screen(1920, 1080):
        one, *_, ten = probe("resting", folder / "long_memory.sqlite", "weekends")
    report("Memory after one four-skater weekend", one, 200, 1, "MB")
    report("Memory after ten", ten, one, 1.1, "MB")


def commands(folder):
    for command in (
        "odds kickflip --flip 2 --grind 2 --tech 3",
        "odds --all --flip 4 --grind 3 --tech 4 --json",
        "spot --arrange 2,3,4,4,3,5,6 --goal quietest",
        f"simulate --seed 1 --file {folder / 'simulated.sqlite'}",
    ):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "osrad_desktop", *command.split()], stdout=subprocess.DEVNULL, check=True)
        print(f"{'osrad ' + command.replace(str(folder), '.'):58} {(time.perf_counter() - began) * 1000:8.1f} ms")


def within(what, figure, target):
    print(f"{what:58} {figure:8.1f} ms   target {target} ms: {'met' if figure <= target else 'MISSED'}")


def timed(*command, **options):
    began = time.perf_counter()
    printed = subprocess.run([sys.executable, *command], stdout=subprocess.PIPE, check=True, **options).stdout
    return time.perf_counter() - began, printed


def solvers(folder):
    every = ["-m", "osrad_desktop", "odds", "--all", "--flip", "3", "--grind", "2", "--tech", "2", "--json"]
    ours, calls = sorted(timed(*every) for _ in range(9))[4]
    print(f"{'osrad odds --all, 1,840 calls, median':58} {ours * 1000:8.1f} ms")
    if find_spec("icepool"):
        theirs, answers = timed("-m", "tests.benchmarks.icepool_odds", "2", input=calls, cwd=ROOT)
        gap = max(abs(call["land"] - land) for call, land in zip(json.loads(calls), json.loads(answers), strict=True))
        verdict = "met" if theirs / ours >= 104 else "MISSED"
        print(f"icepool takes {theirs:.1f} s, {theirs / ours:.0f}x as long   target 104x: {verdict}")
        print(f"The answers differ by at most {gap:.0e}.")
    else:
        print('icepool is not installed, so it was not timed: pip install -e ".[test,benchmark]"')
    worst, faces, goal = probe("arranger")
    within(f"The arranger's worst roll, {''.join(map(str, faces))} {goal}", worst, 100)
    for weekends in (10, 100):
        seconds, _ = timed("-m", "osrad_desktop", "simulate", "--weekends", str(weekends))
        print(f"{f'osrad simulate, {weekends} weekends for four':58} {weekends / seconds:8.1f} a second   target 10")


def coach(folder):
    for what, worst in probe("coach").items():
        within(f"From cold: {what}, worst", worst, 16.7)


def library(folder):
    full, empty = (folder / name / "OSRad/osrad.sqlite" for name in ("full", "empty"))
    with screen(1920, 1080):
        found = probe("library", full)
        for what, figures in found.items():
            print(f"1,000 weekends, {what}: {figures}")
        first, later = (found[what]["seconds"] * 1000 for what in ("first opening", "later openings"))
        report("The first opening of Records, against later ones", first, later, 2)
        times = {full: [], empty: []}
        for path in [full, empty] * LAUNCHES:
            os.environ["XDG_DATA_HOME"], began = str(path.parents[1]), time.time()
            times[path].append((probe("launch", "home") - began) * 1000)
    report("Launch to Home with 1,000 weekends, median", median(times[full]), median(times[empty]), 1.2)


def presses(folder, weekends):
    from tests.benchmarks.library import make_library
    from tests.benchmarks.waits import ROUTES

    make_library(saves := folder / f"{weekends}.sqlite", weekends)
    with screen(1920, 1080):
        probe("waits", saves, "prepare")
        bare = probe("waits", saves, "bare")
        for route in ROUTES:
            for what, (first, whole) in probe("waits", saves, route).items():
                report(f"{weekends}: {what}", first, bare, 25)
                if whole:
                    print(f"{'    with the pictures that follow':58} {whole:8.1f} ms")
        probe("waits", saves, "delete")
    exports = [f"export 4 out.{suffix} --force" for suffix in ("json", "md", "png", "jpg", "txt")]
    seasons = "export S1 season.json --force", "import season.json"
    paper = "printables out.pdf --game 4 --force"
    for command in ("list", "list --deleted", "restore 1", *exports, "import out.json", *seasons, paper):
        seconds, _ = timed("-m", "osrad_desktop", *command.split(), "--file", saves, cwd=folder)
        taken = seconds * 1000
        print(f"{f'{weekends}: osrad ' + command.removesuffix(' --force'):58} {taken:8.1f} ms   {taken / bare:5.0f}x")


def features(folder):
    """Each feature through the window and the command line, beside a bare frame, on a library of four weekends."""
    presses(folder, 4)


def features_large(folder):
    presses(folder, 1000)


def city_map(folder):
    saves = folder / "season.sqlite"
    times = {"map": [], "weekend": []}
    with screen(1920, 1080):
        probe("city_map", saves, "prepare")
        for what in [*times] * 7:
            times[what].append(probe("city_map", saves, what))
    for index, when in enumerate(("first", "again", "grown")):
        figures = (median(taken[index] for taken in times[what]) for what in times)
        report(f"A map of 200 spots against a weekend, {when}, median", *figures, 1)


def film(folder):
    figures = probe("film")
    for what, seconds in figures.pop("export seconds").items():
        report(f"Exporting a four-skater film, {what}", seconds, figures["film seconds"], 0.25, "s")
    print(figures)


def bots(folder):
    for name, weekends in probe("bots").items():
        totals, landed, tried = zip(*weekends, strict=True)
        error, rate = stdev(totals) / len(totals) ** 0.5, sum(landed) / sum(tried)
        print(f"{name:20} {mean(totals):5.1f} ± {error:.1f} points, landing {rate:.0%}")


def street(folder):
    subprocess.run([sys.executable, "-m", "tests.benchmarks.street"], cwd=ROOT, check=True)


def medals(folder):
    subprocess.run([sys.executable, "-m", "tests.benchmarks.medals"], cwd=ROOT, check=True)


def season(folder):
    subprocess.run([sys.executable, "-m", "tests.benchmarks.season"], cwd=ROOT, check=True)


def main():
    # Without bytecode, imports take three times as long.
    for package in ("osrad_desktop", "tests/benchmarks"):
        compileall.compile_dir(ROOT / package, quiet=1)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    speed = frames, stream, phones, launch, remote, idle, memory, commands, solvers, coach, library, features, film
    parts = {
        part.__name__: part for part in (*speed, features_large, city_map, bots, street, medals, season, long_memory)
    }
    with TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))


main()
