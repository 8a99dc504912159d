"""Layering presets, YAML files and dicts into one validated `Settings`."""

import logging
import os
import re
from collections.abc import Hashable, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from mot.config.sections import Section, UnknownKeyError, setting_paths, suggestion
from mot.config.settings import Settings
from mot.errors import SettingsError

Layer = str | Path | Mapping[str, Any] | Settings
Config = Layer | Sequence[Layer | None] | None
Model = TypeVar("Model", bound=Section)
_PACKED = Path(__file__).with_name("presets")  # where a wheel holds the checkout's configs/
PRESETS = _PACKED if _PACKED.is_dir() else Path(__file__).parents[2] / "configs"
MAX_BYTES = 2**20
MAX_DEPTH = 20
_PLAIN_WORDS = {
    "model_type": "expected keys and values",
    "missing": "it is missing",
    "string_too_short": "it may not be empty",
    "string_too_long": "it may have at most {max_length} characters",
    "too_short": "it needs at least {min_length}",
    "too_long": "it may have at most {max_length}",
}


def preset_names() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.yaml") if path.stem != "site")


def load_settings(*configs: Config) -> Settings:
    """Combine presets, YAML files, dicts, `Settings` and lists of them. Later ones win, key by key."""
    merged: dict[str, Any] = {}
    chosen: dict[str, Any] = {}
    for config in configs:
        layers = config if isinstance(config, Sequence) and not isinstance(config, str) else [config]
        for layer in layers:
            if layer is not None:
                settings = _validated(layer)
                merged = _merge(merged, _stated(settings))
                chosen = _merge(chosen, {} if _is_preset(layer) else settings.model_dump(exclude_unset=True))
    return _marked(_validated(merged), chosen)


def with_defaults(settings: Settings, defaults: Config) -> Settings:
    """Returns the settings with other defaults. These replace a preset's keys too, but none that the user chose."""
    chosen = settings.model_dump(exclude_unset=True)
    return _marked(load_settings(settings, defaults, chosen), chosen)


def _stated(settings: Settings, **options: Any) -> dict[str, Any]:
    """Returns the keys that the user or a preset gave."""
    return _merge(
        settings.model_dump(exclude_defaults=True, **options), settings.model_dump(exclude_unset=True, **options)
    )


def _marked(section: Model, chosen: Mapping[str, Any]) -> Model:
    """Returns the same values, of which pydantic takes only the `chosen` keys for set."""
    values = {
        key: _marked(value, chosen.get(key, {})) if isinstance(value, Section) else value for key, value in section
    }
    return type(section).model_construct(set(chosen), **values)


def _is_preset(layer: Layer) -> bool:
    return isinstance(layer, str) and layer.lower() in preset_names()


def with_models(config: Config, **models: Any) -> tuple[Settings, dict[str, Any]]:
    """A model that is given by its name or path becomes a setting. The others, which are objects, are returned."""
    named = {role: {"name": str(model)} for role, model in models.items() if isinstance(model, str | os.PathLike)}
    return load_settings(config, named), {role: m for role, m in models.items() if m is not None and role not in named}


def assignments(texts: Sequence[str]) -> list[dict[str, Any]]:
    """A layer for each 'section.key=value'. Lists and groups are written as in YAML."""
    layers = []
    for text in texts:
        path, equals, value = (part.strip() for part in text.partition("="))
        if not (equals and re.fullmatch(r"[\w-]+(\.[\w-]+)*", path)):
            raise SettingsError("write each --set as key=value, such as tracker.lost_seconds=2")
        try:
            layer: Any = yaml.load(value, _StrictLoader) if value[:1] in "[{" or value == "null" else value
        except yaml.YAMLError:
            raise SettingsError(f"the value of --set {path} is not valid YAML") from None
        layers.append(reduce(lambda inner, key: {key: inner}, reversed(path.split(".")), layer))
    return layers


def as_dotted(settings: Settings) -> dict[str, Any]:
    """What the user or a preset gave, by dotted name. `source.stream` may hold a password, and is left out."""
    dotted: dict[str, Any] = {}
    for key, value in _stated(settings, mode="json", exclude={"source": {"stream"}}).items():
        dotted |= {f"{key}.{inner}": item for inner, item in value.items()} if isinstance(value, dict) else {key: value}
    return dotted


def from_dotted(dotted: Mapping[str, Any]) -> Settings:
    """Stored settings. Those that this release does not have are passed over, with a warning."""
    known, layers = setting_paths(Settings), []
    for path, value in dotted.items():
        section, _, key = path.partition(".")
        if path in known:
            layers.append({section: {key: value} if key else value})
        else:
            logging.getLogger("mot").warning("The saved setting %s does not exist in this version of mot", path)
    return load_settings(reduce(_merge, layers, dict[str, Any]()))


def _merge(base: dict[str, Any], top: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merge(base[key], value) if isinstance(value, dict) and isinstance(base.get(key), dict) else value
        for key, value in top.items()
    }


def _validated(layer: Layer) -> Settings:
    if isinstance(layer, Settings):
        return layer
    origin, values = ("settings", dict(layer)) if isinstance(layer, Mapping) else (str(layer), read_yaml(layer))
    settings = validate(Settings, values, origin)
    if settings.detector.taught and not isinstance(layer, Mapping):  # so that the folder can be moved as a whole
        beside = Path(layer).expanduser().resolve().parent / Path(settings.detector.taught).expanduser()
        return settings.model_copy(update={"detector": settings.detector.model_copy(update={"taught": str(beside)})})
    return settings


def validate(model: type[Model], values: Any, origin: str) -> Model:
    """The first mistake becomes an error that names its place."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise SettingsError(f"{origin}: {describe_mistake(error.errors()[0], values, model)}") from None


def describe_mistake(problem: Mapping[str, Any], values: Any, model: type[Section]) -> str:
    """One of pydantic's findings, as its place and its cause."""
    cause = problem.get("ctx", {}).get("error")
    plain = _PLAIN_WORDS.get(problem["type"], "").format_map(problem.get("ctx", {}))
    message = plain or str(cause or problem["msg"]).replace("Input should", "it must")
    if isinstance(cause, UnknownKeyError):
        message += f"; {suggestion(cause.key, cause.section, model)}"
    return ": ".join(filter(None, (_place(problem["loc"], values), message)))


def _place(path: Sequence[str | int], values: Any) -> str:
    """The dotted path to a mistake. An item of a list goes by its name, if it has one."""
    parts = []
    for part in path:
        if isinstance(values, dict):
            values = {str(key).lower(): value for key, value in values.items()}.get(str(part))
        elif isinstance(values, list | tuple) and isinstance(part, int) and part < len(values):
            values = values[part]
            if isinstance(values, dict):
                part = next((f"'{value}'" for key, value in values.items() if str(key).lower() == "name"), part)
        if "constrained" not in str(part):  # pydantic's name for a branch of a union
            parts.append(str(part))
    return ".".join(parts)


def read_yaml(name: str | Path) -> Any:
    """A file, or the preset of that name."""
    path = PRESETS / f"{str(name).lower()}.yaml" if _is_preset(name) else Path(name).expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise SettingsError(f"{path} is larger than the limit of 1 MiB for settings")
        return yaml.load(content, _StrictLoader)
    except FileNotFoundError:
        raise SettingsError(f"'{name}' is neither a file nor a preset ({', '.join(preset_names())})") from None
    except OSError as error:
        raise SettingsError(f"cannot read {path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        # YAML's own message quotes the file, which may hold a camera's password.
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        cause = error.problem if isinstance(error, _Mistake) else _without_quotations(error.problem or "")
        raise SettingsError(f"{path}{line}: {cause}") from None
    except (yaml.YAMLError, ValueError):
        raise SettingsError(f"{path} is not valid YAML in UTF-8") from None


def _without_quotations(problem: str) -> str:
    if "'\\t'" in problem:
        return "indent with spaces, not tabs"
    return re.sub(r"(,? but (got|found))? ['\"].*", "", problem) + "; check the indents, and put odd values in quotes"


class _Mistake(yaml.MarkedYAMLError):
    """Its words are our own, and quote no value."""

    def __init__(self, problem: str, mark: Any) -> None:
        super().__init__(problem=problem, problem_mark=mark)


class _StrictLoader(yaml.SafeLoader):
    """Leaves each value as the text that was typed, so that 012345 is no octal number; the settings know their types.

    It refuses deep nesting, and repeated keys, of which PyYAML would silently keep the last.
    """

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }
    _depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _Mistake(f"nested deeper than {MAX_DEPTH}", self.get_mark())
        event = self.peek_event()
        if isinstance(event, yaml.ScalarEvent) and (event.tag or event.anchor) and not event.value:
            raise _Mistake("put a value that begins with ! or & in quotes", event.start_mark)
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, value in node.value:
            if isinstance(key, yaml.ScalarNode):
                # Such a key is the rest of a value, perhaps of a password, and must not be repeated in a message.
                if re.search(r"[:@=/]", key.value) or (
                    node.flow_style and value.start_mark.index == key.end_mark.index
                ):
                    raise _Mistake(
                        "put a space after each key's colon, and quotes around a value with a comma", key.start_mark
                    )
                if key.value in seen:
                    raise _Mistake(f"'{key.value}' is given twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)
