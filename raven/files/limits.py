"""How much input is accepted: far more than real use needs. docs/formats.md lists these."""

from typing import Final

MAX_YAML_BYTES: Final = 4_000_000
MAX_YAML_VALUES: Final = 200_000
MAX_NESTING: Final = 32
MAX_ALIAS_EXPANSION: Final = 500_000  # characters that all of a file's aliases may stand for
MAX_PROBLEMS: Final = 200  # reported for one file

MAX_BOTS: Final = 2_000
MAX_PERSONALITIES: Final = 2_000
MAX_PARENTS: Final = 16  # in one `extends` list, and rules files in one chain
MAX_NAME_LENGTH: Final = 60
MAX_WEAPONS: Final = 32
MAX_RULES: Final = 100  # for one weapon or one personality; also sets for one variable
MAX_RULE_LENGTH: Final = 300  # characters
MAX_PLUGIN_BYTES: Final = 1_000_000

MAX_MAP_BYTES: Final = 16_000_000  # a `.map` or scenario file
MAX_TILES_ACROSS: Final = 1_024
MAX_MAP_SIDE: Final = 20_480  # px
MAX_MAP_COORDINATE: Final = 1_000_000  # px from 0
MAX_WALLS: Final = 400_000  # straight pieces, counting doors, ledges and the borders of slow ground
MAX_WALL_LENGTH: Final = 10_000_000  # px, of all those together
MAX_WALLS_TOGETHER: Final = 500  # that end in one square of 32 px
MAX_ZONES: Final = 500_000  # that upright cuts through the ends and crossings of walls divide a map into
MAX_WALL_MEETINGS: Final = 30_000_000  # of those cuts, drawn from top to bottom of the map, with walls
MAX_MAP_THINGS: Final = 5_000  # of each: spawn points, items, doors, switches, drops, teleporters, slow areas

MAX_MATCHES: Final = 10_000_000  # in one tournament, sweep or tuning
MAX_ENTRANTS: Final = 100
MAX_SWEEP_POINTS: Final = 400
MAX_WORKERS: Final = 512  # on one machine

MAX_REPLAY_BYTES: Final = 128_000_000  # once unpacked
