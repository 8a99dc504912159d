"""The REST API and the page's files."""

import itertools
import time
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, Literal

from fastapi import Depends, FastAPI, Header, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse, JSONResponse, StreamingResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from pydantic import BaseModel, Field

from mot.config.counting import Shapes
from mot.core.quality import Grade
from mot.errors import SettingsError
from mot.reporting import tables
from mot.reporting.page import render_overview, render_page
from mot.reporting.periods import Length, check_days, whole
from mot.reporting.report import Report, ReportRow
from mot.service import store
from mot.service.camera import CameraHealth
from mot.service.layouts import layout_id
from mot.service.metrics import SiteMetrics
from mot.service.mqtt import Publisher
from mot.service.preview import Preview
from mot.service.service import ConflictError, Service
from mot.service.web import STATIC, guarded_app

MAX_DAYS = 400
_REST_SECONDS = 0.001
Day = Annotated[date | None, Query(description="A local day, as 2026-03-01; today by default")]


class Health(BaseModel):
    status: Literal["ok", "degraded", "failing"] = Field(
        description="degraded: a camera's counts are not good, or the broker is away; failing: nothing can be stored"
    )
    store_problem: str
    store_notice: str = Field(description="What happened to the store, and was mended")
    waiting_events: int
    lost_events: int
    mqtt_problem: str
    cameras: list[CameraHealth]


class Event(BaseModel):
    number: int = Field(description="Rises in the order of commits")
    id: str = Field(description="The same here, in the store and over MQTT")
    camera: str
    kind: Literal["crossing", "visit"]
    place: str = Field(description="The line or zone")
    camera_id: str = Field(description="It outlasts a change of name, as place_id does")
    place_id: str
    direction: Literal["in", "out"] | None
    time: float = Field(description="Unix seconds of the crossing, or of the visit's end")
    dwell: float | None
    track: int
    class_name: str = Field(alias="class")


def build_api(service: Service, token: str | None, publisher: Publisher | None = None) -> FastAPI:
    app = guarded_app(token, STATIC / "index.html")
    app.get("/docs", include_in_schema=False)(lambda: FileResponse(STATIC / "docs.html"))

    @app.exception_handler(ConflictError)
    def explain_conflict(_: Request, error: ConflictError) -> Response:
        answer = {"detail": str(error), "merged": error.proposal.model_dump(mode="json")}
        return JSONResponse(answer, 409, {"ETag": f'"{error.present}"'})

    _add_monitoring(app, service, publisher)
    _add_figures(app, service)
    _add_cameras(app, service)
    return app


def _add_monitoring(app: FastAPI, service: Service, publisher: Publisher | None) -> None:
    registry = CollectorRegistry()
    registry.register(SiteMetrics(service))

    @app.get("/health", responses={503: {"model": Health}})
    def health(response: Response) -> Health:
        """The state of each camera, the store and the broker. The code is 503 while nothing can be stored."""
        cameras, recorder = [camera.health() for camera in service.cameras.values()], service.recorder
        broker = publisher.problem if publisher else ""
        degraded = broker or recorder.notice or any(each.quality != Grade.GOOD or each.overloaded for each in cameras)
        response.status_code = 503 if recorder.problem else 200
        return Health(
            status="failing" if recorder.problem else "degraded" if degraded else "ok",
            store_problem=recorder.problem,
            store_notice=recorder.notice,
            waiting_events=recorder.waiting_events,
            lost_events=recorder.lost_events,
            mqtt_problem=broker,
            cameras=cameras,
        )

    @app.get("/metrics", response_class=Response)
    def metrics() -> Response:
        """For Prometheus."""
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


def _add_figures(app: FastAPI, service: Service) -> None:
    def days(first: Day = None, last: Day = None) -> tuple[date, date]:
        last = last or service.current_day()
        if (last - (first or last)).days >= MAX_DAYS:
            raise SettingsError(f"ask for at most {MAX_DAYS} days at a time")
        check_days(first or last, last)
        return first or last, last

    def chosen_rows(
        span: Annotated[tuple[date, date], Depends(days)],
        by: Length = Length.HOUR,
        rows: Annotated[
            Literal["all", "site", "doors"], Query(description="site and doors each count everyone once")
        ] = "all",
    ) -> Iterator[ReportRow]:
        def made() -> Iterator[ReportRow]:
            with service.history() as history:
                report, history.only_doors = Report(history, by, *span), rows == "doors"
                for series in report.series():
                    if rows == "all" or (series.entrance if rows == "doors" else series.scope == "site"):
                        yield from report.rows_of(series)

        return itertools.chain(list(itertools.islice(found := made(), 1)), found)  # an error comes before the answer

    @app.get("/api/today")
    def today() -> dict[str, Any]:
        """Today's figures for the site, and for each camera's lines and zones. null means not observed."""
        return {"name": service.site.name, "timezone": str(service.calendar.zone)} | service.today()

    @app.get("/api/counts", response_model=list[dict[str, Any]])
    def counts(rows: Annotated[Any, Depends(chosen_rows)]) -> Response:
        """The rows of `mot report`."""
        return StreamingResponse(_paced(tables.as_json(rows)), media_type="application/json")

    @app.get("/api/counts.csv", response_class=Response)
    def counts_as_csv(rows: Annotated[Any, Depends(chosen_rows)]) -> Response:
        """The same as CSV."""
        headers = {"Content-Disposition": 'attachment; filename="counts.csv"'}
        return StreamingResponse(_paced(tables.as_csv(rows)), media_type="text/csv", headers=headers)

    @app.get("/api/overview")
    def overview(
        span: Literal["day", "week", "month"] = "day",
        day: Day = None,
        width: Annotated[int, Query(ge=240, le=4000)] = 900,
    ) -> dict[str, Any]:
        """The page's figures for the day, week or month that holds `day`, as HTML, with its first and last day."""
        first, last = whole(Length(span), days(day, day)[0])
        with service.history() as history:
            html = render_overview(history, Length.HOUR if span == "day" else Length.DAY, first, last, width)
        return {"first": first, "last": last, "html": html}

    @app.get("/api/report.html", response_class=Response)
    def report(span: Annotated[tuple[date, date], Depends(days)]) -> Response:
        """The page of `mot report`, to save or print."""
        with service.history() as history:
            page = render_page([history], Length.DAY, *span, None)
        return Response(
            page, media_type="text/html", headers={"Content-Disposition": 'attachment; filename="report.html"'}
        )

    @app.get("/api/events", response_model=list[Event])
    def events(
        after: Annotated[int, Query(ge=0, lt=2**63, description="The last number that you have")] = 0,
        limit: Annotated[int, Query(ge=1, le=10_000)] = 1000,
    ) -> Any:
        """Crossings and zone visits, in the order in which they were committed."""
        with service.recorder.reading() as connection:
            return store.events_after(connection, after, limit)


def _paced(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Python runs one thread at a time, so a long export rests between its pieces, and the cameras keep up."""
    for piece in pieces:
        yield piece
        time.sleep(_REST_SECONDS)


def _add_cameras(app: FastAPI, service: Service) -> None:
    previews = {name: Preview(camera) for name, camera in service.cameras.items()}

    def known(camera: str) -> str:
        if camera not in service.cameras:
            raise HTTPException(404, f"there is no camera '{camera}'")
        return camera

    @app.get("/api/cameras/{camera:path}/picture.jpg", response_class=Response)
    def picture(name: Annotated[str, Depends(known)]) -> Response:
        """The latest frame, with its tracks."""
        if not service.cameras[name].settings.privacy.pictures:
            raise HTTPException(403, "pictures are turned off")
        if (jpeg := previews[name].jpeg()) is None:
            raise HTTPException(404, "the camera has given no picture yet")
        return Response(jpeg, media_type="image/jpeg")

    @app.post("/api/cameras/{camera:path}/accept-view", status_code=204)
    def accept_view(name: Annotated[str, Depends(known)]) -> None:
        """After the camera was turned: its lines are right for the picture as it is now, so count again."""
        service.cameras[name].accept_view()

    @app.get("/api/cameras/{camera:path}/shapes")
    def shapes(name: Annotated[str, Depends(known)], response: Response) -> Shapes:
        """The lines, zones and masks in force. The ETag header stands for them."""
        in_force = service.cameras[name].shapes
        response.headers["ETag"] = f'"{layout_id(in_force)}"'
        return in_force

    @app.put("/api/cameras/{camera:path}/shapes")
    def replace_shapes(
        name: Annotated[str, Depends(known)], shapes: Shapes, if_match: Annotated[str | None, Header()] = None
    ) -> Shapes:
        """Replace them all. They apply from the next frame, and outlast a restart.

        Give the ETag that you read as If-Match. If it is outdated, the code is 409, and `merged` has both edits.
        """
        return service.set_shapes(name, shapes, if_match and if_match.removeprefix("W/").strip('"'))
