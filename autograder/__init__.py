"""The instructor's side of the course: building, auditing and grading. See `gamecourse --help`."""
