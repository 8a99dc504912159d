"""The REST API and the page's files."""

from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import Depends, FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from pydantic import BaseModel, Field

from mot.config.counting import Shapes
from mot.config.loading import describe_mistake
from mot.errors import MotError, SettingsError
from mot.reporting import tables
from mot.reporting.charts import counts_chart
from mot.reporting.periods import Length
from mot.reporting.report import ReportRow
from mot.service import store
from mot.service.camera import CameraHealth
from mot.service.guard import Guard
from mot.service.metrics import SiteMetrics
from mot.service.mqtt import Publisher
from mot.service.preview import Preview
from mot.service.service import Service
from mot.video.live import State

MAX_DAYS = 400
_STATIC = Path(__file__).with_name("static")
Day = Annotated[date | None, Query(description="A local day, as 2026-03-01; today by default")]


class Health(BaseModel):
    status: Literal["ok", "degraded", "failing"] = Field(
        description="degraded: a camera or the broker is away, or frames are dropped; failing: nothing can be stored"
    )
    store_problem: str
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
    direction: Literal["in", "out"] | None
    time: float = Field(description="Unix seconds of the crossing, or of the visit's end")
    dwell: float | None
    track: int
    class_name: str = Field(alias="class")


def build_api(service: Service, token: str | None, publisher: Publisher | None = None) -> FastAPI:
    app = FastAPI(
        title="mot",
        version=version("mot-tracker"),
        docs_url=None,  # FastAPI's own pages load their scripts from other sites
        redoc_url=None,
        dependencies=[Depends(HTTPBearer(auto_error=False))],  # for the description; the guard checks it
    )
    app.middleware("http")(Guard(token))
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.get("/", include_in_schema=False)(lambda: FileResponse(_STATIC / "index.html"))
    app.get("/docs", include_in_schema=False)(lambda: FileResponse(_STATIC / "docs.html"))

    @app.exception_handler(MotError)
    def explain(_: Request, error: MotError) -> Response:
        return JSONResponse({"detail": str(error)}, 422 if isinstance(error, SettingsError) else 503)

    @app.exception_handler(RequestValidationError)
    def explain_input(_: Request, error: RequestValidationError) -> Response:
        problem = error.errors()[0]
        return JSONResponse(
            {"detail": describe_mistake(problem | {"loc": problem["loc"][1:]}, error.body, Shapes)}, 422
        )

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
        degraded = broker or any(camera.state != State.ONLINE or camera.overloaded for camera in cameras)
        response.status_code = 503 if recorder.problem else 200
        return Health(
            status="failing" if recorder.problem else "degraded" if degraded else "ok",
            store_problem=recorder.problem,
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
    def rows(by: Length = Length.HOUR, first: Day = None, last: Day = None) -> list[ReportRow]:
        last = last or service.current_day()
        if (last - (first or last)).days >= MAX_DAYS:
            raise SettingsError(f"ask for at most {MAX_DAYS} days at a time")
        return service.report(by, first or last, last)

    @app.get("/api/today")
    def today() -> dict[str, Any]:
        """Today's figures for the site, and for each camera's lines and zones. null means not observed."""
        return {"name": service.site.name, "timezone": str(service.zone)} | service.today()

    @app.get("/api/counts")
    def counts(report: Annotated[list[ReportRow], Depends(rows)]) -> list[dict[str, Any]]:
        """The rows of `mot report`."""
        return [tables.as_record(row) for row in report]

    @app.get("/api/counts.csv", response_class=Response)
    def counts_as_csv(report: Annotated[list[ReportRow], Depends(rows)]) -> Response:
        """The same as CSV."""
        headers = {"Content-Disposition": 'attachment; filename="counts.csv"'}
        return Response(tables.as_csv(report), media_type="text/csv", headers=headers)

    @app.get("/api/chart.svg", response_class=Response)
    def chart(
        report: Annotated[list[ReportRow], Depends(rows)], width: Annotated[int, Query(ge=240, le=4000)] = 900
    ) -> Response:
        """The site's rows as the page's chart, unstyled. It is empty while there is no entrance."""
        site = [row for row in report if row.scope == "site"]
        return Response(counts_chart(site, width) if site else "", media_type="image/svg+xml")

    @app.get("/api/events", response_model=list[Event])
    def events(
        after: Annotated[int, Query(ge=0, lt=2**63, description="The last number that you have")] = 0,
        limit: Annotated[int, Query(ge=1, le=10_000)] = 1000,
    ) -> Any:
        """Crossings and zone visits, in the order in which they were committed."""
        with store.reading(service.recorder.path) as connection:
            return store.events_after(connection, after, limit)


def _add_cameras(app: FastAPI, service: Service) -> None:
    previews = {name: Preview(camera) for name, camera in service.cameras.items()}

    def known(camera: str) -> str:
        if camera not in service.cameras:
            raise HTTPException(404, f"there is no camera '{camera}'")
        return camera

    @app.get("/api/cameras/{camera:path}/picture.jpg", response_class=Response)
    def picture(name: Annotated[str, Depends(known)]) -> Response:
        """The latest frame, with its tracks."""
        if (jpeg := previews[name].jpeg()) is None:
            raise HTTPException(404, "the camera has given no picture yet")
        return Response(jpeg, media_type="image/jpeg")

    @app.get("/api/cameras/{camera:path}/shapes")
    def shapes(name: Annotated[str, Depends(known)]) -> Shapes:
        """The lines, zones and masks in force."""
        return service.cameras[name].shapes

    @app.put("/api/cameras/{camera:path}/shapes")
    def replace_shapes(name: Annotated[str, Depends(known)], shapes: Shapes) -> Shapes:
        """Replace them all. They apply from the next frame, and outlast a restart."""
        service.set_shapes(name, shapes)
        return shapes
