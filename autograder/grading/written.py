"""Finding a student's answers to the written questions."""

import re
from collections.abc import Sequence

from autograder.course import ANSWER_ID, Assignment
from autograder.grading.notebook import Cell
from autograder.grading.recognise import is_as_given, squeezed

_LONGEST = 20_000
_CUT = "\n[The rest is too long to show. Open the notebook.]"
_POINTS = re.compile(r"_Points:_ [\d.]+")  # given, though the number may since have changed
_ELSEWHERE = "[Nothing stands under the question. The student wrote this elsewhere:]\n"


def written_answers(assignment: Assignment, cells: Sequence[Cell]) -> dict[str, str]:
    """For each question: its answer cell, and anything new between it and the next given cell."""
    released = assignment.released_cells
    given = {squeezed(cell["source"]) for cell in released if not cell["id"].startswith(ANSWER_ID)}
    given_lines = {squeezed(line) for cell in released for line in cell["source"].splitlines()}
    headings = {squeezed(q.prompt.partition("\n")[0]): q.name for q in assignment.written}
    by_id = {ANSWER_ID + question.name: question.name for question in assignment.written}
    found: dict[str, list[str]] = {question.name: [] for question in assignment.written}
    placeholders = {assignment.stub(name) for name in found}
    elsewhere: list[str] = []
    under = None
    for cell in cells:
        lines = cell.source.splitlines()
        heading = next(filter(None, (headings.get(squeezed(line)) for line in lines)), None)
        if is_as_given(cell):
            under = heading
            continue
        is_given = squeezed(cell.source) in given or (
            cell.kind == "markdown" and any(x.startswith("##") and x in given_lines for x in lines)
        )
        under = heading or by_id.get(cell.id) or (None if is_given else under)
        text = cell.source
        if heading or is_given:  # the answer may have been typed into the question's own cell
            new = [line for line in lines if squeezed(line) not in given_lines]
            text = "\n".join(line for line in new if not _POINTS.fullmatch(line.strip()))
        for placeholder in placeholders:
            text = text.replace(placeholder, "")
        if text.strip() and (under or cell.kind != "code"):
            (found[under] if under else elsewhere).append(text.strip())
    fallback = _ELSEWHERE + "\n\n".join(elsewhere) if elsewhere else ""
    answers = {name: "\n\n".join(texts) or fallback for name, texts in found.items()}
    return {name: text[:_LONGEST] + _CUT * (len(text) > _LONGEST) for name, text in answers.items()}
