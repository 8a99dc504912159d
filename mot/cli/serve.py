"""mot serve"""

from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import say
from mot.errors import needing_extra


def serve(
    site: Annotated[Path, typer.Argument(help="The site.yaml that names the cameras.")],
    host: Annotated[str | None, typer.Option(help="Default: 127.0.0.1. Any other network needs MOT_TOKEN.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 8080.")] = None,
) -> None:
    """Count at several cameras day and night, with a web page, a REST API and MQTT."""
    from mot.service.site import SiteFile

    file = SiteFile(site)
    with needing_extra("serve"):
        from mot.service import server
    server.serve(file, host, port, say)
