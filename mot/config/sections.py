"""What all groups of settings share."""

from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from mot.core.versions import Format
from mot.errors import MotError

Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[float, Field(gt=0, le=1e6)]
NonNegative = Annotated[float, Field(ge=0, le=1e6)]
Name = Annotated[str, Field(min_length=1)]


def _lower_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _split_classes(value: Any) -> Any:
    if isinstance(value, str | int):
        value = str(value).replace(";", ",").split(",")
    if isinstance(value, list | tuple):
        return [str(item) if isinstance(item, int) else item for item in value if item not in ("", " ")]
    return value


AnyCase = BeforeValidator(_lower_case)
Classes = Annotated[tuple[str, ...], Field(min_length=1), BeforeValidator(_split_classes)]


def version_of(stored: Format) -> AfterValidator:
    def check(found: int) -> int:
        try:
            return stored.check(found, "it")
        except MotError as error:
            raise ValueError(error) from None  # so that the message gets the file's name

    return AfterValidator(check)


class UnknownKeyError(ValueError):
    def __init__(self, key: str, section: type["Section"]) -> None:
        super().__init__(f"unknown key '{key}'")
        self.key, self.section = key, section


class Section(BaseModel):
    """A group of settings. Keys may be written in any letter case, with hyphens or underscores."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, values: Any) -> Any:
        if values is None:
            return {}
        if isinstance(values, str) and "name" in cls.model_fields:
            return {"name": values}
        if not isinstance(values, dict):
            return values
        tidy: dict[str, Any] = {}
        for written, value in values.items():
            key = str(written).strip().lower().replace("-", "_")
            if key not in cls.model_fields:
                raise UnknownKeyError(key, cls)
            if key in tidy:
                raise ValueError(f"the key '{key}' is given twice")
            tidy[key] = value
        return tidy


def setting_paths(section: type[Section]) -> list[str]:
    """The dotted name of each setting in a section, at any depth."""
    paths = []
    for key, field in section.model_fields.items():
        inner: Any = field.annotation
        nested = isinstance(inner, type) and issubclass(inner, Section)
        paths += [f"{key}.{path}" for path in setting_paths(inner)] if nested else [key]
    return paths


def suggestion(key: str, section: type[Section], root: type[Section]) -> str:
    """The setting that a mistyped key most likely means, here or in another section."""
    everywhere = setting_paths(root)
    spellings = {path.replace(".", "_"): path for path in everywhere}
    spellings |= {path.rsplit(".")[-1]: path for path in reversed(everywhere)}
    spellings |= {name: name for name in section.model_fields}
    if close := get_close_matches(key, list(spellings), n=1, cutoff=0.7):
        return f"did you mean '{spellings[close[0]]}'?"
    return f"the keys here are {', '.join(section.model_fields)}"
