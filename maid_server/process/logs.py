"""The log, on standard error: text for a console, or one JSON object a line."""

import logging
import sys

import structlog
from structlog.typing import EventDict, Processor

from maid_server.engine.text import clean
from maid_server.settings import LogSettings

_QUIETER = {
    "telnetlib3": logging.CRITICAL,
    "asyncssh": logging.CRITICAL,
    "aiohttp": logging.CRITICAL,
    "asyncio": logging.ERROR,
}
"""These report each malformed byte or request, which would let any stranger fill the disk."""


def configure_logging(settings: LogSettings) -> None:
    """Send our own records and the libraries' to one place. Tracebacks show no variables, which hold passwords."""
    renderer: Processor = structlog.processors.JSONRenderer(ensure_ascii=False)
    if settings.format == "text":
        renderer = structlog.dev.ConsoleRenderer(
            colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback, sort_keys=False
        )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.add_log_level,
                structlog.processors.TimeStamper("iso" if settings.format == "json" else "%Y-%m-%d %H:%M:%S"),
                structlog.processors.format_exc_info,
                _make_plain,
                renderer,
            ]
        )
    )
    logging.basicConfig(handlers=[handler], level=settings.level.upper(), force=True)
    logging.captureWarnings(True)
    for name, level in _QUIETER.items():
        logging.getLogger(name).setLevel(level)
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(settings.level),
    )


def _make_plain(_: object, __: str, record: EventDict) -> EventDict:
    """Let no value carry a control code, whatever its source."""
    return {key: value if isinstance(value, int | float | None) else clean(str(value)) for key, value in record.items()}
