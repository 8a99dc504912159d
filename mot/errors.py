"""Errors that a user can act on. Each message is one line that names the cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class MotError(Exception):
    """The base of every error that mot raises on purpose."""


class SettingsError(MotError):
    """A setting, option or settings file is wrong."""


class SourceError(MotError):
    """A video, image folder, stream or input file cannot be read."""


class TruncatedSourceError(SourceError):
    """The source broke off or is damaged. The results delivered before this error are valid."""


class RefusedError(SourceError):
    """A camera refused the user name or password."""


class ModelError(MotError):
    """A model cannot be found or loaded."""


class ModelUnavailableError(ModelError):
    """A model's file is neither on this machine nor downloadable."""


class OutputError(MotError):
    """A result cannot be written."""


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MotError(f"this needs {error.name}; in mot's checkout, run: pip install '.[{extra}]'") from error


def first_line(error: BaseException) -> str:
    """Another library's error, cut down to fit in one of our messages."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
