"""The sizes and scales that the engine's `eval` module has too."""

ROLES = 4
SHAPES = 16
CONTACTS = 7
"""The black neighbours of a point on one line, plus three for each white one."""
PATTERNS = CONTACTS * SHAPES * SHAPES
FACTS = 44
NEARNESSES = 32

WIDTH = 32
FIRST = 64
SECOND = 32

MAX_FEATURE = 2.0
SUM_SCALE = 1 / 8
UNIT = 256
WEIGHT_UNIT = 1024
