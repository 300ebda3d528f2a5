"""How an import reads its files, as a value and as a small file that a person can read, change and keep."""

from pathlib import Path

import yaml
from pydantic import BaseModel, ValidationError

from stockwise.loader.importing.answers import SheetPlan
from stockwise.loader.importing.questions import Question
from stockwise_shared._internal.errors import StockwiseError

_MOST_QUESTIONS = 20


class Plan(BaseModel):
    sheets: list[SheetPlan] = []
    replaces: list[str] = []
    questions: list[Question] = []

    def as_yaml(self) -> str:
        content = self.model_dump(exclude_defaults=True, exclude={"questions"})
        content["sheets"] = [{"sheet": each.pop("sheet"), **each} for each in content.get("sheets", ())]
        if self.questions:
            content["questions"] = [str(question).split("\n  ") for question in self.questions]
        return yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=120)


class OpenQuestions(StockwiseError):
    """Nothing was changed, and the plan says what has to be answered."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        lines = [str(question) for question in plan.questions[:_MOST_QUESTIONS]]
        if more := plan.questions[_MOST_QUESTIONS:]:
            lines.append(f"There are {len(more):,} more questions.")
        super().__init__("\n".join(["Nothing was changed. Answer with the flags shown, or mend the file.", *lines]))


def sheet_plans_in(path: Path) -> list[SheetPlan]:
    """What a plan replaces and asks was true of one file, and is not read back."""
    try:
        # Every scalar is text, so that a header such as No or a word such as 0017 stays as it is.
        content = yaml.load(path.read_bytes(), yaml.BaseLoader)
        if not isinstance(content, dict) or (content.keys() - Plan.model_fields.keys()):
            raise StockwiseError(f"{path.name} is no plan: one has only {', '.join(Plan.model_fields)} at its top.")
        return Plan.model_validate({"sheets": content.get("sheets", [])}).sheets
    except OSError as error:
        raise StockwiseError(f"{path} cannot be read: {error.strerror}.") from None
    except yaml.YAMLError as error:
        raise StockwiseError(f"{path.name} is not YAML: {error}") from None
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise StockwiseError(f"{path.name} is no plan. {'; '.join(faults)}.") from None
