"""Opening a source together with the models that will read it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from mot.config.settings import SourceSettings
from mot.core.records import Array, Frame
from mot.core.timing import DEFAULT_FPS
from mot.video.decoding import DecodedVideo
from mot.video.given_frames import GivenFrames
from mot.video.live import LiveSource
from mot.video.sources import Source, SourceName, may_be_live, open_source

AnySource = SourceName | Iterable[Array | Frame]
Loaded = TypeVar("Loaded")


@contextmanager
def opening(
    source: AnySource, settings: SourceSettings, load: Callable[[], Loaded]
) -> Iterator[tuple[Source, Loaded, Callable[[], Source] | None]]:
    """The source, the models, and a way to open it again. It is closed only if the block fails."""
    if not isinstance(source, SourceName):
        yield GivenFrames(source, settings.fps or DEFAULT_FPS), load(), None
        return
    source = settings.resolve(source)
    connect = partial(open_source, source, settings.fps, settings.timeout)
    # A camera left unread while the models load would begin with stale frames. A wrong path should fail at once.
    models, opened = load() if may_be_live(source) else None, connect()
    if opened.live:
        opened = LiveSource(opened.name, connect, settings.frozen_seconds, first=opened)
    try:
        if isinstance(opened, DecodedVideo):
            opened.seek(settings.begin)
        yield opened, models or load(), connect
    except BaseException:
        opened.close()
        raise
