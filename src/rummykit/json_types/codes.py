"""Codes: plain text in the data, and in a schema the values of an enum."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeAlias


class Code(NamedTuple):
    """Marks text as a value of the `rummykit` enum with this name, which its schema then lists."""

    enum: str

    def __get_pydantic_json_schema__(self, core: Any, describe: Callable[[Any], Any]) -> Any:
        return {**describe(core), "title": self.enum}


ActionKind: TypeAlias = Annotated[str, Code("ActionKind")]
Ending: TypeAlias = Annotated[str, Code("Ending")]
EventCode: TypeAlias = Annotated[str, Code("EventCode")]
HintCode: TypeAlias = Annotated[str, Code("HintCode")]
Phase: TypeAlias = Annotated[str, Code("Phase")]
ScoreCode: TypeAlias = Annotated[str, Code("ScoreCode")]
ViolationCode: TypeAlias = Annotated[str, Code("ViolationCode")]
