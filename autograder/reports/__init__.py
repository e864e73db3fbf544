"""All that is derived from the result records.

tables     reading and writing CSV as spreadsheets do
marks      the sheet of written marks and overrides, and each submission's final grade
roster     who is who in an LMS gradebook
gradebook  filling that gradebook in
pages      feedback, the marking pages and the class report
publish    writes them all
"""

from autograder.reports.publish import publish

__all__ = ["publish"]
