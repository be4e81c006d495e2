"""The core's constants and its bots' words, for the page, which keeps no copy of its own."""

import json

from davinci_core.api.site_data.puzzles import DAILY_FOLDERS, KIND_DATA
from davinci_core.bots import LEVELS
from davinci_core.match.match import GUEST, NAME_LIMIT
from davinci_core.puzzles.puzzle import FIRST_DAY
from davinci_core.puzzles.sets import building, collecting, pack_files, puzzle_set, results
from davinci_core.rules.table import HAND_SIZES
from davinci_core.rules.tiles import JOKER, ROW_LETTERS
from tools.codegen.catalogues import Catalogue
from tools.programs import BuildError

CONSTANTS = {
    "BOTS": LEVELS,
    "DAILY_FOLDERS": DAILY_FOLDERS,
    "DAILY_LEVELS": tuple(DAILY_FOLDERS),
    "FEWEST_SEATS": min(HAND_SIZES),
    "FIRST_DAY": str(FIRST_DAY),
    "GUEST": GUEST,
    "JOKER": JOKER,
    "MOST_SEATS": max(HAND_SIZES),
    "NAME_LIMIT": NAME_LIMIT,
    "PUZZLE_KINDS": KIND_DATA,
    "ROW_LETTERS": ROW_LETTERS,
    "SET_LIMITS": {
        "puzzles": puzzle_set.MOST_PUZZLES,
        "title": puzzle_set.TITLE_LIMIT,
        "notes": puzzle_set.NOTES_LIMIT,
        "rows": building.MOST_ROWS,
        "fileBytes": pack_files.FILE_LIMIT,
        "pasted": collecting.TEXT_LIMIT,
        "pupils": results.PUPIL_NUMBERS,
        "name": results.PUPIL_NAME_LIMIT,
        "mistakes": results.MOST_MISTAKES,
        "hints": results.MOST_HINTS,
        "minutes": results.MOST_MINUTES,
    },
}
_LITERAL = (tuple, dict)


def typescript() -> str:
    return "".join(
        f"export const {name} = {json.dumps(value)}{' as const' * isinstance(value, _LITERAL)};\n"
        for name, value in CONSTANTS.items()
    )


def bot_words(core: Catalogue) -> Catalogue:
    """Each bot's name, its level, and a line on how it thinks. A page that names any bot
    gets every key under `bot.`, so what only the set-up says goes under `roster.`."""
    keys = [f"bot.{bot}.{part}" for bot in LEVELS for part in ("name", "level", "thinks")]
    if missing := [key for key in keys if key not in core]:
        raise BuildError(f"The core's roster.json lacks {', '.join(missing)}")
    return {
        key if key.endswith(".name") else key.replace("bot.", "roster.", 1): core[key]
        for key in keys
    }
