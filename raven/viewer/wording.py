"""Small pieces of text that the window and the terminal share."""

from raven.core.clock import TICKS_PER_SECOND


def clock(ticks: float) -> str:
    minutes, seconds = divmod(int(ticks) // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def spoken(name: str) -> str:
    return name.replace("_", " ")


def doing(goal: str) -> str:
    return f"get {goal}" if goal in ("health", "weapon") else spoken(goal)


def figure(value: float) -> str:
    """About three digits."""
    return f"{value:.0f}" if abs(value) >= 10 or value == 0 else f"{value:.2f}"


def figures(values: dict[str, float]) -> str:
    return "  ·  ".join(f"{spoken(name)} {figure(value)}" for name, value in values.items())
