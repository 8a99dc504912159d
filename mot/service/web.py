"""What the service and `mot teach` share: a guarded application with the page's files, and serving it."""

import signal
import socket
from importlib.metadata import version
from pathlib import Path

import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles

from mot.config.counting import Shapes
from mot.config.loading import describe_mistake
from mot.core.signals import ending_signals
from mot.errors import MotError, SettingsError
from mot.reporting.page import FIGURES_STYLE
from mot.service.guard import Guard

STATIC = Path(__file__).with_name("static")


def guarded_app(token: str | None, page: Path) -> FastAPI:
    app = FastAPI(
        title="mot",
        version=version("mot-tracker"),
        docs_url=None,  # FastAPI's own pages load their scripts from other sites
        redoc_url=None,
        dependencies=[Depends(HTTPBearer(auto_error=False))],  # for the description; the guard checks it
    )
    app.middleware("http")(Guard(token))
    app.mount("/static", StaticFiles(directory=STATIC))
    app.get("/", include_in_schema=False)(lambda: FileResponse(page))
    app.get("/figures.css", include_in_schema=False)(lambda: FileResponse(FIGURES_STYLE))

    @app.exception_handler(MotError)
    def explain(_: Request, error: MotError) -> Response:
        return JSONResponse({"detail": str(error)}, 422 if isinstance(error, SettingsError) else 503)

    @app.exception_handler(RequestValidationError)
    def explain_input(_: Request, error: RequestValidationError) -> Response:
        problem = error.errors()[0]
        return JSONResponse(
            {"detail": describe_mistake(problem | {"loc": problem["loc"][1:]}, error.body, Shapes)}, 422
        )

    return app


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SettingsError(f"cannot listen on {host}, port {port}: {error.strerror}") from error


def run_until_signalled(app: FastAPI, listener: socket.socket) -> None:
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=3))
    for number in ending_signals():  # uvicorn raises the signal again once it has stopped
        signal.signal(number, lambda *_: setattr(server, "should_exit", True))
    server.run([listener])
