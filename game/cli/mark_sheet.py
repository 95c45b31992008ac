"""The verdicts of `grade`: as a table, as JSON and as CSV."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from game.cli import shared, tables
from game.cli.submissions import Submission
from game.core.errors import printable
from game.core.report import plural
from game.lab.grading import VERDICTS, Mark, Standard


class MarkSheet:
    def __init__(self, submissions: list[Submission], standards: dict[int, Standard], as_json: bool) -> None:
        self.submissions, self.standards, self._as_json = submissions, standards, as_json
        self._marks: dict[Submission, dict[int, Mark]] = defaultdict(dict)
        self._printed = 0

    def add(self, submission: Submission, level: int, mark: Mark) -> None:
        self._marks[submission][level] = mark

    def _is_finished(self, submission: Submission) -> bool:
        return len(self._marks[submission]) == len(self.standards)

    def finished(self) -> list[Submission]:
        return list(filter(self._is_finished, self.submissions))

    def _verdicts(self, submission: Submission) -> Counter[str]:
        return Counter(mark.verdict for mark in self._marks[submission].values())

    def _has_passed(self, submission: Submission) -> bool:
        return self._verdicts(submission)["pass"] == len(self.standards)

    def have_all_passed(self) -> bool:
        return all(map(self._has_passed, self.submissions))

    def _records(self, submission: Submission) -> Iterator[dict[str, object]]:
        passed = self._verdicts(submission)["pass"]
        for level, mark in sorted(self._marks[submission].items()):
            standard = self.standards[level]
            yield {
                "solver": submission.label,
                "level": level,
                "verdict": mark.verdict,
                "reason": mark.reason,
                "step": mark.step,
                "measure": standard.measure,
                "length": mark.length,
                "reference": standard.best,
                "visits": mark.visits,
                "seconds": round(mark.seconds, 6),
                "passed": passed,
                "levels": len(self.standards),
            }

    def as_csv(self) -> str:
        records = [record for submission in self.finished() for record in self._records(submission)]
        return tables.as_csv(list(records[0]), [list(record.values()) for record in records])

    # A submission is printed as soon as it and all before it are finished.

    @property
    def has_news(self) -> bool:
        return self._printed < len(self.submissions) and self._is_finished(self.submissions[self._printed])

    def print_news(self) -> None:
        while self.has_news:
            self._printed += 1
            self._print(self.submissions[self._printed - 1])

    def print_the_rest(self) -> None:
        """Also those that were waiting for an earlier one when the work was stopped. The table comes last."""
        for submission in filter(self._is_finished, self.submissions[self._printed :]):
            self._print(submission)
        if not self._as_json and (finished := self.finished()):
            self._print_table(finished)

    def _print(self, submission: Submission) -> None:
        if self._as_json:
            for record in self._records(submission):
                shared.print_json(record)
        elif not self._has_passed(submission):
            print(printable(submission.label))
            marks = sorted(self._marks[submission].items())
            for (verdict, reason), alike in groupby(marks, lambda pair: (pair[1].verdict, pair[1].reason)):
                first, *others = (level for level, _mark in alike)
                if verdict != "pass":
                    levels = f"levels {first}-{others[-1]}" if others else f"level {first}"
                    print(f"  {levels}: {verdict}: {reason}")
            print(flush=True)

    def _print_table(self, submissions: list[Submission]) -> None:
        rows = []
        for submission in submissions:
            counts = self._verdicts(submission)
            share = f"{counts['pass'] * 100 // len(self.standards)}%"
            rows.append([submission.label, *(str(counts[verdict] or "-") for verdict in VERDICTS), share])
        tables.print_table(["solver", *VERDICTS, "mark"], rows)
        passed, levels = sum(map(self._has_passed, submissions)), plural(len(self.standards), "level")
        print(f"\n{passed:,} of {plural(len(submissions), 'submission')} passed on {levels}.")
