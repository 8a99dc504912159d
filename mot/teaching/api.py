"""The requests of the page of `mot teach`. Like the service without a token, it answers this machine alone."""

from pathlib import Path
from typing import Annotated, Any

from fastapi import Body, FastAPI, HTTPException, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from mot.config.counting import Shapes
from mot.service.web import guarded_app
from mot.teaching.accuracy import render_report
from mot.teaching.notes import Boxes, Tally
from mot.teaching.session import Session

_STATIC = Path(__file__).with_name("static")


def build_api(session: Session) -> FastAPI:
    app = guarded_app(None, _STATIC / "teach.html")
    app.mount("/teach", StaticFiles(directory=_STATIC))
    app.get("/api/status")(session.status)
    app.post("/api/audit")(session.audit)
    app.post("/api/picks")(session.picks)
    app.post("/api/training")(session.train)

    @app.get("/api/recording")
    def recording() -> dict[str, Any]:
        notes, times = session.notes, [round(time, 3) for time in session.reel.times]
        return {"name": session.video.name, "times": times, "shapes": notes.shapes, "tally": notes.tally}

    @app.get("/api/frames/{index}.jpg")
    def frame(index: int) -> Response:
        if not 0 <= index < len(session.reel.times):
            raise HTTPException(404, "there is no such frame")
        return FileResponse(session.reel.path_of(index))

    @app.put("/api/cameras/{_name:path}/shapes")
    def replace_shapes(_name: str, shapes: Shapes) -> Shapes:
        return session.set_shapes(shapes)

    @app.put("/api/tally")
    def replace_tally(tally: Tally) -> None:
        session.set_tally(tally)

    @app.put("/api/labels/{index}")
    def replace_labels(index: int, boxes: Annotated[Boxes, Body(embed=True)]) -> None:
        session.set_labels(index, boxes)

    @app.get("/api/accuracy.html")
    def accuracy() -> Response:
        page = render_report(session.video.name, session.audit(), session.status()["comparison"])
        return Response(page, media_type="text/html", headers={"Content-Disposition": "attachment"})

    return app
