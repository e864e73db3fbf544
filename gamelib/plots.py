"""Charts in the course's style, on matplotlib."""

from collections.abc import Mapping, Sequence
from itertools import cycle

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from gamelib.drawing._canvas import BLUE, GREEN, INK, ORANGE, PURPLE, RED, SKY

__all__ = ["chart", "plot_bands", "plot_intervals", "plot_lines"]

_STYLES = list(zip([BLUE, ORANGE, GREEN, RED, PURPLE, SKY], "os^Dvx", strict=True))


def chart(xlabel: str, ylabel: str, title: str = "") -> Axes:
    """Empty, labelled axes on white, so that they read the same in a dark theme."""
    _, axes = plt.subplots(figsize=(7.5, 3.8), dpi=90, facecolor="white", layout="constrained")
    axes.set(xlabel=xlabel, ylabel=ylabel)
    axes.set_title(title, loc="left", color=INK)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    return axes


def plot_lines(
    lines: Mapping[str, Mapping[float, float]],
    xlabel: str,
    ylabel: str,
    title: str = "",
    log: str = "",
    steps: bool = False,
) -> None:
    """One line per name, from {name: {x: y}}. `log` names the logarithmic axes: "x", "y", "xy"."""
    axes = chart(xlabel, ylabel, title)
    for (name, points), (colour, marker) in zip(lines.items(), cycle(_STYLES)):
        _draw_line(axes, list(points), list(points.values()), name, colour, marker)
    for position, line in enumerate(axes.lines if steps else []):
        # Each thinner than the last, so that steps which coincide all show.
        line.set(drawstyle="steps-pre", linewidth=max(1.2, 4.4 - 1.5 * position))
    _finish(axes, log)


def plot_bands(
    runs: Sequence[Mapping[str, Mapping[float, float]]],
    xlabel: str,
    ylabel: str,
    log: str = "",
    dashed: Mapping[str, Mapping[float, float]] | None = None,
) -> None:
    """The mean of many runs, each {name: {x: y}}, within its 95% confidence band."""
    if len(runs) < 2:
        print("Too few runs have finished to draw anything.")
        return
    axes = chart(xlabel, ylabel, f"Mean of {len(runs)} runs, with 95% bands")
    for name, (colour, marker) in zip(runs[0], cycle(_STYLES)):
        xs, ys = list(runs[0][name]), np.array([list(run[name].values()) for run in runs], float)
        mean, margin = ys.mean(axis=0), 1.96 * ys.std(axis=0, ddof=1) / np.sqrt(len(runs))
        _draw_line(axes, xs, list(mean), name, colour, marker)
        axes.fill_between(xs, mean - margin, mean + margin, color=colour, alpha=0.16, linewidth=0)
    for name, points in (dashed or {}).items():
        axes.plot(list(points), list(points.values()), "--", color=INK, label=name)
    _finish(axes, log)


def plot_intervals(
    intervals: Mapping[str, tuple[float, float]], xlabel: str, title: str = ""
) -> None:
    """One row per name, from {name: (mean, margin)}: a dot with a bar either side."""
    axes = chart(xlabel, "", title)
    means, margins = zip(*intervals.values(), strict=True)
    axes.errorbar(means, list(intervals), xerr=margins, fmt="o", color=BLUE, capsize=5)
    for name, (mean, margin) in intervals.items():
        text = f"{mean:.4g} ± {margin:.2g}"
        axes.annotate(text, (mean, name), (0, 9), textcoords="offset points", ha="center")
    axes.margins(x=0.12, y=0.2)
    axes.invert_yaxis()
    plt.show()


def _draw_line(
    axes: Axes, xs: Sequence[float], ys: Sequence[float], name: str, colour: str, marker: str
) -> None:
    spacing = max(1, len(xs) // 12)
    axes.plot(xs, ys, label=name, color=colour, marker=marker, markersize=5, markevery=spacing)


def _finish(axes: Axes, log: str) -> None:
    axes.set(**{f"{axis}scale": "log" for axis in log})
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    plt.show()
