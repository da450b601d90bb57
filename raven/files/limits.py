"""How much input is accepted: far more than real use needs. docs/formats.md lists these."""

from typing import Final

MAX_YAML_BYTES: Final = 4_000_000
MAX_YAML_VALUES: Final = 200_000
MAX_NESTING: Final = 32
MAX_ALIAS_EXPANSION: Final = 500_000  # characters that all of a file's aliases may stand for
MAX_PROBLEMS: Final = 200  # reported for one file

MAX_BOTS: Final = 2_000
