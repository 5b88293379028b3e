"""The page's colours by day and by night. They are mixed here, as older browsers cannot."""

from wordsearch_engine.layout.page import WHITE
from wordsearch_engine.layout.themes import PLAIN, Theme

_BLUE = "#1f6fc4"
_NIGHT_PAGE, _NIGHT_CARD = "#0d121b", "#1d2533"
# Of red, green and blue, from 0 to 255.
_NEARLY_WHITE = 240
_DARK = 128


def palette(main: str = _BLUE, frame: str = "", theme: Theme = PLAIN) -> dict[str, str]:
    """The properties that styles/base.css chooses between."""
    sky = theme.page.fill if theme.page else WHITE
    grounds = [strip.fill for strip in theme.ground.strips if strip.fill.startswith("#")]
    accent, day_frame = _mix(main, 0.45, WHITE), frame or main
    day_page = sky if min(_channels(sky)) < _NEARLY_WHITE else _mix(day_frame, 0.17, WHITE)
    night_page, card = _mix(main, 0.22, _NIGHT_PAGE), _mix(main, 0.1, _NIGHT_CARD)
    colours = {
        "--dots": f"{main}17",
        "--day-accent": main,
        "--day-frame": day_frame,
        "--day-page": day_page,
        "--day-hill": grounds[-1] if grounds else _mix(day_frame, 0.35, day_page),
        "--day-chip": _mix(day_frame, 0.11, WHITE),
        "--day-edge": _mix(main, 0.28, WHITE),
        "--night-accent": accent,
        "--night-frame": frame or accent,
        "--night-page": night_page,
        "--night-hill": _mix(grounds[-1] if grounds else frame or accent, 0.3, night_page),
        "--night-card": card,
        "--night-chip": _mix(accent, 0.14, card),
        "--night-edge": _mix(accent, 0.35, card),
    }
    if max(_channels(sky)) < _DARK:
        colours |= {"--on-sky": theme.text, "--title-on-sky": theme.title.colours[0]}
    return colours


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def _mix(colour: str, share: float, other: str) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(share * a + (1 - share) * b) for a, b in pairs).hex()
