"""Kubernetes quantities and Go durations."""

import re
from fractions import Fraction

_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
_QUANTITY = re.compile(rf"([-+]?{_NUMBER}(?:[eE][-+]?[0-9]{{1,3}}$)?)([KMGTPE]i|[numkMGTPE]?)")
_SCALES = {
    **{suffix: Fraction(1000) ** power for power, suffix in enumerate(["n", "u", "m", "", *"kMGTPE"], start=-3)},
    **{f"{letter}i": Fraction(1024) ** power for power, letter in enumerate("KMGTPE", start=1)},
}
_DURATION_PART = re.compile(rf"({_NUMBER})(ns|us|µs|ms|s|m|h)")
_SECONDS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}


def parse_quantity(text: str) -> Fraction:
    if match := _QUANTITY.fullmatch(text.strip()):
        return Fraction(match[1]) * _SCALES[match[2]]
    if match := re.fullmatch(rf"({_NUMBER}) *([kmgtpe])i?b?", text.strip(), re.IGNORECASE):
        number, letter = match[1], match[2].upper()
        advice = f"Did you mean '{number}{letter}i' or '{number}{letter.replace('K', 'k')}'?"
    else:
        advice = "Write a number with an optional unit, such as '500m', '2' or '512Mi'."
    raise ValueError(f"is not a Kubernetes quantity: {text!r}. {advice}")


def parse_duration(text: str) -> float:
    """The length in seconds."""
    text = text.strip()
    if text != "0" and (not text or _DURATION_PART.sub("", text)):
        raise ValueError(f"is not a duration: {text!r}. Write it like '90s', '10m' or '1h30m'.")
    return sum(float(number) * _SECONDS[unit] for number, unit in _DURATION_PART.findall(text))
