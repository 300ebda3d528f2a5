"""Puts a warehouse's data into the tables: from people's files, or from rows that a program made.

    report = await preview(loader_url, path)
    for question in report.plan.questions:
        answers = question.choices[picked].answers.over(answers)
    report = await import_path(loader_url, path, answers)

Reports, plans, questions and answers are pydantic models, and so can travel as JSON.
"""

from stockwise.loader.importing.answers import Answers, SheetPlan
from stockwise.loader.importing.files import import_path, preview
from stockwise.loader.importing.plan import OpenQuestions, Plan
from stockwise.loader.importing.questions import Choice, Question
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.rows import load_tables
from stockwise.loader.importing.undo import undo_import

__all__ = [
    "Answers",
    "Choice",
    "OpenQuestions",
    "Plan",
    "Question",
    "Report",
    "SheetPlan",
    "import_path",
    "load_tables",
    "preview",
    "undo_import",
]
