"""Errors that a test has ordered."""

import re
from dataclasses import dataclass

from .apis.http import Call
from .errors import ApiError

# Where Norman's usual code is not the reason that Kubernetes gives.
_NORMAN_CODES = {405: "MethodNotAllow", 500: "ServerError", 503: "ClusterUnavailable"}


@dataclass
class _Fault:
    method: str
    pattern: re.Pattern[str]
    error: ApiError
    times_left: int | None

    def matches(self, call: Call) -> bool:
        targets = (call.path, f"{call.path}?{call.query_string}")
        return self.times_left != 0 and self.method in ("*", call.method) and any(map(self.pattern.search, targets))


class Faults:
    def __init__(self) -> None:
        self._faults: list[_Fault] = []

    def add(
        self, method: str, pattern: str, status: int, times: int | None, code: str | None, message: str | None
    ) -> None:
        error = ApiError(status, message or "the sandbox was told to fail", code or _NORMAN_CODES.get(status))
        self._faults.append(_Fault(method.upper(), re.compile(pattern), error, times))

    def clear(self) -> None:
        self._faults.clear()

    def error_for(self, call: Call) -> ApiError | None:
        """Uses up one occurrence of the earliest fault that matches."""
        fault = next((fault for fault in self._faults if fault.matches(call)), None)
        if fault and fault.times_left:
            fault.times_left -= 1
        return fault.error if fault else None
