"""YAML text to mappings, lists and strings that remember their lines.

Every scalar stays a string (or None, if empty), and the model that checks it decides what it is.
So a bot may be called `no` or `007`, and `1e-2` and `"0.01"` are both numbers where a number is wanted.
"""

import re
from collections.abc import Iterator
from typing import Any, NoReturn

import yaml

from raven.files.errors import InputError, Problem, brief
from raven.files.limits import MAX_ALIAS_EXPANSION, MAX_NESTING, MAX_PROBLEMS, MAX_YAML_VALUES

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
NOTHING = ("", "~", "null", "Null", "NULL")
PLAIN_TAGS = (None, "!", *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "map", "seq")))


class LinedDict(dict[str, Any]):
    lines: dict[str, int]


class LinedList(list[Any]):
    lines: list[int]


class BlockText(str):
    """Text written after `|` or `>`: it starts on the line below its key."""

    first_line: int


def parse_tree(text: str, file: str) -> tuple[Any, list[Problem]]:
    """The tree, and the problems that did not stop the reading."""
    text = _indent_with_spaces(text.replace("\xa0", " "), file)  # web pages hand out no-break spaces
    builder = _TreeBuilder(yaml.parse(text, LOADER), file)
    try:
        return builder.read_stream(), builder.problems
    except yaml.MarkedYAMLError as error:
        mark, start = error.problem_mark, error.context_mark
        context = f" ({error.context} that starts on line {start.line + 1})" if error.context and start else ""
        line = min(mark.line, text.rstrip().count("\n")) + 1 if mark else None
        builder.refuse(line, f"this is not valid YAML: {error.problem}{context}.")
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        builder.refuse(line, f"the control character U+{error.character:04X} is not allowed. Save as plain UTF-8 text.")


def _indent_with_spaces(text: str, file: str) -> str:
    """YAML forbids tabs in indentation, but what they mean is plain unless other lines use spaces."""
    if "\t" not in text:
        return text
    text = re.sub(r"(?m)^[ \t]++$", "", text)
    tabbed = re.search(r"(?m)^\t[ \t]*[^\s#]", text)
    if tabbed and re.search(r"(?m)^ [ \t]*[^\s#]", text):
        line = text.count("\n", 0, tabbed.start()) + 1
        raise InputError(Problem(file, line, "this line is indented with a tab, and others with spaces. Use spaces."))
    return re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)


class _TreeBuilder:
    """Works from the parser's events, so that a limit stops it before the rest is even read."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events = events
        self.file = file
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.values = 0
        self.size = 0  # characters so far, with aliases written out
        self.expansion = 0  # the part of that which aliases added
        self.deepest = 0  # within the value being read

    def refuse(self, line: int | None, message: str) -> NoReturn:
        raise InputError(*self.problems, Problem(self.file, line, message)) from None

    def read_stream(self) -> Any:
        tree = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.read(event, 0)) is not None:
                if tree is not None:
                    self.refuse(_line(event), "a second document starts here. Remove the --- above it.")
                tree = value
        return tree

    def read(self, event: Any, depth: int) -> Any:
        self.values += 1
        if self.values > MAX_YAML_VALUES:
            self.refuse(_line(event), f"the file has more than the limit of {MAX_YAML_VALUES:,} values.")
        if isinstance(event, yaml.AliasEvent):
            return self.read_alias(event, depth)
        if event.tag not in PLAIN_TAGS:
            self.refuse(_line(event), f"the tag {brief(event.tag)} is not allowed. Put text that has a ! in quotes.")

        size_before, deepest_before = self.size, self.deepest
        self.deepest = 0
        self.reach(depth, event)
        self.size += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self.read_scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.read_list(depth + 1)
        else:
            value = self.read_mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.size - size_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def reach(self, depth: int, event: Any) -> None:
        if depth > MAX_NESTING:
            self.refuse(_line(event), f"this is nested deeper than the limit of {MAX_NESTING} levels.")
        self.deepest = max(self.deepest, depth)

    def read_alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            self.refuse(_line(event), f"*{brief(event.anchor)} needs a complete &{brief(event.anchor)} above it.")
        value, size, height = self.anchors[event.anchor]
        self.reach(depth + height, event)
        self.size += size
        self.expansion += size
        if self.expansion > MAX_ALIAS_EXPANSION:
            self.refuse(_line(event), f"aliases expand to more than the limit of {MAX_ALIAS_EXPANSION:,} characters.")
        return value

    def read_scalar(self, event: Any) -> str | None:
        self.size += len(event.value)
        if event.style in ("|", ">"):
            block = BlockText(event.value)
            block.first_line = _line(event) + 1
            return block
        return None if not event.style and event.value in NOTHING else event.value

    def read_list(self, depth: int) -> LinedList:
        entries = LinedList()
        entries.lines = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            entries.append(self.read(event, depth))
            entries.lines.append(_line(event))
        return entries

    def read_mapping(self, depth: int) -> LinedDict:
        mapping = LinedDict()
        mapping.lines = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, line = self.read(event, depth), _line(event)
            if isinstance(event, yaml.ScalarEvent):
                key = event.value
            if not isinstance(key, str):
                self.refuse(line, "a key must be a plain name.")
            value = self.read(next(self.events), depth)
            if key not in mapping:
                mapping[key], mapping.lines[key] = value, line
            elif len(self.problems) < MAX_PROBLEMS:
                message = f"{brief(key)} is repeated: it is already on line {mapping.lines[key]}. Keep one."
                self.problems.append(Problem(self.file, line, message))
        if "<<" in mapping:
            self.merge(mapping, mapping.pop("<<"), mapping.lines.pop("<<"))
        return mapping

    def merge(self, mapping: LinedDict, sources: Any, line: int) -> None:
        """YAML's merge key: what the mapping says itself wins, and then the earlier source."""
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, LinedDict):
                self.refuse(line, "<< must be followed by a mapping, such as *name, or by a list of them.")
            for key in source:
                if key not in mapping:
                    mapping[key], mapping.lines[key] = source[key], source.lines[key]


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
