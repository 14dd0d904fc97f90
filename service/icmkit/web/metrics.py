"""Prometheus metrics, added up across gunicorn's workers."""

import os
import signal
from functools import cache
from pathlib import Path

import prometheus_client as prometheus
from prometheus_client.multiprocess import MultiProcessCollector

from icmkit.batch.results import Summary
from icmkit.errors import Fault
from icmkit.web.problems import RefusedRequestError

METRICS_MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_DURATION_BUCKETS = (0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, 60, 300)
_LOST = Fault("metrics_lost", "The metrics' files were removed, so counting starts again. Retry.")


class Metrics:
    """The service's metrics. Given a `folder`, `write` reports those of every process in it."""

    def __init__(self, folder: str | None = None) -> None:
        self._reported = own = prometheus.CollectorRegistry()
        self._marker = Path(folder, "marker") if folder else None  # A cleaner takes it first.
        if self._marker:
            self._marker.touch()
            self._reported = prometheus.CollectorRegistry()
            MultiProcessCollector(self._reported, folder)
        self._requests = prometheus.Counter(
            "icmkit_requests", "Requests answered.", ["route", "method", "status"], registry=own
        )
        self._durations = prometheus.Histogram(
            "icmkit_request_duration_seconds",
            "From a request's headers to the end of its reply.",
            ["route"],
            buckets=_DURATION_BUCKETS,
            registry=own,
        )
        self._rows = prometheus.Counter(
            "icmkit_batch_rows", "Batch rows valued.", ["outcome"], registry=own
        )
        self.heavy_requests = prometheus.Gauge(
            "icmkit_heavy_requests",
            "Heavy requests running.",
            registry=own,
            multiprocess_mode="livesum",
        )
        # `labels` takes longer than counting does. Callers keep the labels to a known few.
        self._requests_for = cache(self._requests.labels)
        self._durations_for = cache(self._durations.labels)

    def open_files(self) -> None:
        """Open this worker's files now, so that it can count even if their folder is removed."""
        if self._marker:
            self._marker.parent.mkdir(0o700, exist_ok=True)
        self._durations_for("other")
        self.count_rows(Summary())
        self.heavy_requests.inc(0)

    def count_request(self, route: str, method: str, status: str, seconds: float) -> None:
        """Record one finished request."""
        self._requests_for(route, method, status).inc()
        self._durations_for(route).observe(seconds)

    def count_rows(self, summary: Summary) -> None:
        """Record one batch's rows."""
        self._rows.labels("succeeded").inc(summary.succeeded)
        self._rows.labels("failed").inc(summary.failed)

    def write(self) -> bytes:
        """Return all metrics in Prometheus's text format."""
        if self._marker and not self._marker.exists():
            self.open_files()
            self._marker.touch()
            os.kill(os.getppid(), signal.SIGHUP)  # Only new workers make new files.
            raise RefusedRequestError(503, _LOST, {"Retry-After": "2"})
        return prometheus.generate_latest(self._reported)
