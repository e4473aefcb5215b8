"""The outline of a Terraform file, HCL or JSON, with the place of each value, so that one can be edited in place.

It matches brackets and quotes, and knows no more of expressions. Unlike `synth.hcl.parser`, it gives HCL and JSON
one shape, with places in both, so each edit is written once.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from provider_backend.limits import MAX_FILE_NESTING

_HCL_TOKEN = re.compile(
    r"""(?P<blank>[ \t\ufeff]+|(?:\#|//)[^\r\n]*|/\*.*?\*/)
    | <<-?(?P<heredoc>[\w-]+)\r?\n
    | (?P<word>\w[\w-]*(?:::\w[\w-]*)*)
    | \r?\n | [^\r\0]""",
    re.VERBOSE | re.DOTALL,
)
_JSON_TOKEN = re.compile(r'(?P<blank>[\s\ufeff]+)|(?P<string>"(?:[^"\\]|\\.)*")|(?P<word>[\w.+-]+)|.')
_QUOTED_TEXT = re.compile(r'(?:\$\$\{|%%\{|\\.|[^"\\\n$%]|[$%](?!\{))*+')
_PLAIN_TEXT = re.compile(r"(?:\$\$\{|%%\{|[^\n$%]|[$%](?!\{))*+")
_CLOSERS = {"{": "}", "[": "]", "(": ")"}


class Unreadable(ValueError):
    def __init__(self, text: str, position: int, fault: str) -> None:
        super().__init__(f"line {text.count(chr(10), 0, position) + 1}: {fault}")


@dataclass(frozen=True)
class Token:
    kind: Literal["word", "mark", "string", "group"]
    text: str
    """The word or the mark, a group's opening bracket, or what a string holds."""
    start: int
    end: int
    inner: tuple["Token", ...] = ()
    """What a group holds, or a group for each `${...}` of a string."""

    def is_a(self, *marks: str) -> bool:
        """Whether it is one of these marks, or a group that opens with one."""
        return self.kind != "string" and self.text in marks


@dataclass(frozen=True)
class Node:
    """An attribute, a block or a label. As in JSON, each label of a block is a level of its own."""

    name: str
    start: int
    value: tuple[Token, ...]
    is_block: bool = False

    @property
    def literal(self) -> str | None:
        """The value, if it is a string and nothing more."""
        first = self.value[0]
        return first.text if len(self.value) == 1 and first.kind == "string" and not first.inner else None

    @property
    def is_object(self) -> bool:
        return len(self.value) == 1 and self.value[0].is_a("{")

    @property
    def children(self) -> list["Node"]:
        first, *rest = self.value
        if rest:
            return [Node(first.text, first.start, tuple(rest), is_block=True)] if self.is_block else []
        return [node for body in self.bodies for node in _members(body.value[0].inner)]

    @property
    def bodies(self) -> list["Node"]:
        """The braces that the value is. JSON may give a list of them."""
        last = self.value[-1]
        return [Node(self.name, t.start, (t,)) for t in (last.inner if last.is_a("[") else [last]) if t.is_a("{")]

    def find(self, *names: str) -> list["Node"]:
        """The nodes at a path, in which `*` is any name."""
        found = [self]
        for name in names:
            found = [child for node in found for child in node.children if name in ("*", child.name)]
        return found

    def get(self, name: str) -> "Node | None":
        return next(iter(self.find(name)), None)


def outline(text: str, *, is_json: bool) -> Node:
    try:
        if is_json:
            json.loads(text.removeprefix("\ufeff"))
        whole = _group(text, 0, 0, "{", closer=None, pattern=_JSON_TOKEN if is_json else _HCL_TOKEN)
        if _depth(whole.inner) > MAX_FILE_NESTING:
            raise RecursionError
        return Node("", 0, whole.inner if is_json else (whole,))
    except json.JSONDecodeError as error:
        raise Unreadable(text, error.pos, f"this is not valid JSON ({error.msg})") from None
    except RecursionError:
        raise Unreadable(text, 0, f"brackets nest too deeply: the limit is {MAX_FILE_NESTING} levels") from None


def _depth(tokens: tuple[Token, ...]) -> int:
    return max((_depth(token.inner) + (token.kind == "group") for token in tokens if token.inner), default=0)


def _members(tokens: tuple[Token, ...]) -> Iterator[Node]:
    for is_separator, item in groupby(tokens, lambda token: token.is_a(",", "\n", "\r\n")):
        key, *rest = item
        if is_separator or not rest or key.text == "//":  # The last is a comment in JSON.
            continue
        if not rest[0].is_a("=", ":"):
            yield Node(key.text, key.start, tuple(rest), is_block=True)
        elif rest[1:]:
            yield Node(key.text, key.start, tuple(rest[1:]))


def _group(
    text: str, start: int, position: int, opener: str, closer: str | None, pattern: re.Pattern[str] = _HCL_TOKEN
) -> Token:
    tokens: list[Token] = []
    while position < len(text):
        if not (match := pattern.match(text, position)):
            raise Unreadable(text, position, "this is not UTF-8 text with Unix or Windows line ends")
        found, end = match[0], match.end()
        if match.lastgroup == "blank":
            position = end
            continue
        if found == closer:
            return Token("group", opener, start, end, tuple(tokens))
        if found in _CLOSERS.values():
            raise Unreadable(text, position, f"this {found} closes nothing")
        if found in _CLOSERS:
            token = _group(text, position, end, found, _CLOSERS[found], pattern)
        elif found == '"':
            token = _quoted(text, position)
        elif match.lastgroup == "heredoc":
            token = _heredoc(text, match)
        elif match.lastgroup == "string":
            token = _json_string(match)
        else:
            token = Token("word" if match.lastgroup else "mark", found, position, end)
        tokens.append(token)
        position = token.end
    if closer:
        raise Unreadable(text, start, f"this {opener} is never closed")
    return Token("group", opener, start, position, tuple(tokens))


def _template(text: str, position: int, plain: re.Pattern[str]) -> tuple[int, list[Token]]:
    """Reads text and the code in it, up to what `plain` stops at."""
    code: list[Token] = []
    while True:
        position = match.end() if (match := plain.match(text, position)) else position
        if not text.startswith(("${", "%{"), position):
            return position, code
        code.append(_group(text, position, position + 2, "${", "}"))
        position = code[-1].end


def _quoted(text: str, start: int) -> Token:
    end, code = _template(text, start + 1, _QUOTED_TEXT)
    if not text.startswith('"', end):
        raise Unreadable(text, start, "this quote is never closed")
    content = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text[start + 1 : end])
    return Token("string", content, start, end + 1, tuple(code))


def _heredoc(text: str, opening: re.Match[str]) -> Token:
    last_line = re.compile(rf"[ \t]*{re.escape(opening['heredoc'])}[ \t]*(?=\r?\n|\Z)")
    position, code = opening.end(), []
    while not (closing := last_line.match(text, position)):
        if position >= len(text):
            raise Unreadable(text, opening.start(), "this heredoc is never closed")
        end, found = _template(text, position, _PLAIN_TEXT)
        position = end + 1
        code += found
    return Token("string", text[opening.end() : position], opening.start(), closing.end(), tuple(code))


def _json_string(match: re.Match[str]) -> Token:
    content = json.loads(match[0])
    try:
        _, code = _template(content.replace("\n", " "), 0, _PLAIN_TEXT)
    except Unreadable:  # Not every string is a template: a description may hold a lone `${`.
        code = []
    return Token("string", content, match.start(), match.end(), tuple(code))
