"""Scores what myxo hears in each clip under FOLDER that has a NAME.beats, and prints a row for each
folder of clips. docs/analysis.md explains the columns."""

import argparse
import io
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from os import cpu_count
from pathlib import Path

import numpy as np
from signals import Times
from truth import BREAKDOWN, BUILD, DROP, Truth

SETTLING_SECONDS = 5
BEAT_TOLERANCE = 0.07
DROP_TOLERANCE = 0.1
LATE_DROP_SECONDS = 1  # after which it is not late, but false
PHRASE_BARS = 8
TRUSTED_CONFIDENCE = 0.25
AUBIOS_RATE = "--samplerate=44100"  # which its defaults are meant for
COLUMNS = "kind clips minutes beats aubio bars phrases drops found false breakdown build sure"


@dataclass
class Heard:
    beats: Times  # a row for each: its time, beat of the bar and bar of the phrase
    rows: dict[str, Times]  # the columns of `myxo analyze`
    aubios: Times | None = None


@dataclass
class Score:
    """A figure is NaN if the clip's truth does not allow it."""

    minutes: float
    measures: list[float]  # beats, aubio's beats, bars and phrases
    drops: list[int]  # true, found and false
    shares: list[float]  # of the time: right about the breakdown and the build, and sure of a beat


def listen(myxo: Path, clip: Path) -> Heard:
    def output(*command: str | Path) -> str:
        return subprocess.run([*command, clip], check=True, capture_output=True, text=True).stdout

    beats = np.array(output(myxo, "analyze", "--beats", "--bars", "--").split(), float)
    header, table = output(myxo, "analyze", "--").split("\n", 1)
    heard = Heard(beats.reshape(-1, 3), dict(zip(header.split(), np.loadtxt(io.StringIO(table)).T)))
    if shutil.which("aubiotrack"):
        heard.aubios = np.array(output("aubiotrack", AUBIOS_RATE, "-i").split(), float)
    return heard


def f_measure(true: Times, heard: Times | None) -> float:
    true = true[true >= SETTLING_SECONDS]
    if heard is None or len(true) == 0:
        return np.nan
    heard = heard[heard >= SETTLING_SECONDS]
    # No two true beats are near enough to share one that was heard.
    hits = np.any(np.abs(true[:, None] - heard) <= BEAT_TOLERANCE, axis=1).sum()
    return float(2 * hits / (len(true) + len(heard)))


def count_drops(truth: Truth, rows: dict[str, Times]) -> list[int]:
    true = np.array([time for time, kind in truth.sections if kind == DROP])
    lags = rows["time"][np.diff(rows["drop"], prepend=0) > 0.5][:, None] - true
    found = np.any((lags >= 0) & (lags <= DROP_TOLERANCE), axis=0)
    false = ~np.any((lags >= 0) & (lags <= LATE_DROP_SECONDS), axis=1)
    return [len(true), int(found.sum()), int(false.sum())] if truth.sections else [0, 0, 0]


def section_shares(truth: Truth, rows: dict[str, Times]) -> list[float]:
    if not truth.sections:
        return [np.nan, np.nan]
    starts, kinds = zip(*truth.sections)
    kind = np.array(kinds)[np.searchsorted(starts, rows["time"]) - 1]
    return [
        float(np.mean((rows["breakdown"] > 0.5) == np.isin(kind, [BREAKDOWN, BUILD]))),
        float(np.mean((rows["build"] > 0.2) == (kind == BUILD))),
    ]


def score(truth: Truth, heard: Heard) -> Score:
    def times(beats: Times) -> tuple[Times, Times, Times]:
        bars = beats[beats[:, 1] == 1]
        return beats[:, 0], bars[:, 0], bars[bars[:, 2] % PHRASE_BARS == 1, 0]

    true = times(np.reshape(truth.beats, (-1, 3)))
    beats, bars, phrases = map(f_measure, true, times(heard.beats))
    sure = float(np.mean(heard.rows["confidence"] >= TRUSTED_CONFIDENCE))
    return Score(
        heard.rows["time"][-1] / 60,
        [beats, f_measure(true[0], heard.aubios), bars, phrases],
        count_drops(truth, heard.rows),
        [*section_shares(truth, heard.rows), sure],
    )


def print_row(name: str, scores: list[Score]) -> None:
    def means(table: list[list[float]]) -> list[str]:
        columns = [column[~np.isnan(column)] for column in np.array(table).T]
        return [f"{column.mean():.3f}" if len(column) else "-" for column in columns]

    size = [len(scores), f"{sum(one.minutes for one in scores):.0f}"]
    drops = np.sum([one.drops for one in scores], axis=0)
    measures = means([one.measures for one in scores])
    shares = means([one.shares for one in scores])
    print(name, *size, *measures, *drops, *shares, sep="\t")


def print_table(clips: list[Path], scores: list[Score], by_clip: bool) -> None:
    print(*COLUMNS.split(), sep="\t")
    names = [f"{clip.parent.name}/{clip.stem}" if by_clip else clip.parent.name for clip in clips]
    for wanted in dict.fromkeys(names):
        print_row(wanted, [one for name, one in zip(names, scores) if name == wanted])
    # Only sequenced songs have phrases that are known.
    sequenced = [one for one in scores if not np.isnan(one.measures[-1])]
    if sequenced:
        print_row("all sequenced", sequenced)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--myxo", type=Path, default=Path(__file__).parent.parent / "build/myxo")
    parser.add_argument("--clips", action="store_true", help="a row for each clip")
    options = parser.parse_args()
    paths = sorted(options.folder.rglob("*.*"))
    clips = [path for path in paths if path.suffix not in (".beats", ".sections")]
    clips = [clip for clip in clips if clip.with_suffix(".beats").exists()]
    if not clips:
        parser.error(f"no clip under {options.folder} has a .beats file")
    with ThreadPoolExecutor(cpu_count()) as pool:
        scores = pool.map(lambda clip: score(Truth.read(clip), listen(options.myxo, clip)), clips)
    print_table(clips, list(scores), options.clips)


if __name__ == "__main__":
    main()
