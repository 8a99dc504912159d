"""mot teach"""

import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mot.cli.console import say, with_progress
from mot.cli.options import ClassesOption, ConfigOption, LineOption, given, settings_with_lines
from mot.errors import SettingsError, SourceError, needing_extra

if TYPE_CHECKING:
    from mot.config.settings import Settings

_HOST = "127.0.0.1"


def teach(
    video: Annotated[Path, typer.Argument(help="A recording of the door; or a site.yaml, with --record.")],
    output: Annotated[Path, typer.Option(help="The folder for the work so far, and for adapted.yaml.")] = Path(
        "adapted"
    ),
    config: ConfigOption = None,
    line: LineOption = None,
    classes: ClassesOption = None,
    camera: Annotated[str | None, typer.Option(help="The camera of the site.yaml, if it has several.")] = None,
    record: Annotated[float | None, typer.Option(min=0.01, max=30, help="Minutes to record from that camera.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On this machine's loopback.")] = 8090,
) -> None:
    """Check a door against your own tally, and teach the detector on it, in a browser."""
    with needing_extra("serve"):
        from mot.service.web import listen, run_until_signalled
        from mot.teaching.api import build_api
    from mot.teaching.notes import Notes
    from mot.teaching.reel import Reel
    from mot.teaching.session import Session
    from mot.training.adapting import prepare_folder

    video, folder, is_site = video.expanduser(), output.expanduser(), video.suffix.lower() in (".yaml", ".yml")
    if is_site != (record is not None) or (camera and not is_site):
        raise SettingsError("give a recording, or a site.yaml and the minutes to --record; nothing is recorded unasked")
    if not video.is_file():
        raise SourceError(f"the file '{video}' does not exist")
    with listen(_HOST, port) as listener, tempfile.TemporaryDirectory() as scratch:
        prepare_folder(folder)
        video, own = _recorded(video, camera, record, folder) if record else (video, None)
        settings = settings_with_lines(line, own or "entrance", config, {"detector": given(classes=classes)})
        notes, reel = (
            Notes.open(folder, video, settings.counting),
            Reel(video, Path(scratch), settings.source, with_progress),
        )
        with closing(Session(video, reel, notes, folder, settings)) as session:
            say(f"Open http://{_HOST}:{listener.getsockname()[1]}. Your work is saved in {folder}. Ctrl-C ends it.")
            run_until_signalled(build_api(session), listener)


def _recorded(site: Path, name: str | None, minutes: float, folder: Path) -> tuple[Path, "Settings"]:
    """The recording, and its camera's settings with the shapes in force."""
    from mot.config.loading import load_settings
    from mot.service.registry import shapes_in_force
    from mot.service.site import SiteFile
    from mot.teaching.notes import NOTES_FILE
    from mot.teaching.reel import record

    file = SiteFile(site)
    cameras = [each for each in file.site.cameras if name is None or each.name.casefold() == name.casefold()]
    if len(cameras) != 1:
        raise SettingsError(f"give --camera, as one of {', '.join(each.name for each in file.site.cameras)}")
    settings, path = file.settings_of(cameras[0]), folder / f"recording_{datetime.now():%Y-%m-%d_%H-%M-%S}.mp4"
    if not settings.privacy.pictures:
        raise SettingsError(f"pictures are turned off for the camera '{cameras[0].name}', so it is not recorded")
    if (folder / NOTES_FILE).exists():
        raise SourceError(f"{folder} holds the work on another video; give another folder as --output")
    record(file.source_of(cameras[0]), path, 60 * minutes, with_progress)
    say(f"Wrote {path}. Delete it when you are done.")
    drawn = shapes_in_force(file.store, cameras[0].name)
    return path, load_settings(settings, {"counting": dict(drawn)} if drawn else None)
