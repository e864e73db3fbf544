"""Long experiments: a progress bar, and a stop button that keeps what is done."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import ipywidgets as ui
from IPython.display import display

Item = TypeVar("Item")
Result = TypeVar("Result")


def with_progress(function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """[function(item) for item in items]. If it is interrupted, the results so far."""
    items, results = list(items), list[Result]()
    bar, label = ui.IntProgress(max=len(items)), ui.Label()
    box = ui.HBox([bar, label])
    display(box)
    try:
        for item in items:
            label.value = (
                f"{len(results)} of {len(items)}. Press ■ to stop and see the results so far."
            )
            results.append(function(item))
            bar.value = len(results)
        box.layout.display = "none"
    except KeyboardInterrupt:
        label.value = f"Stopped after {len(results)} of {len(items)}."
    return results
