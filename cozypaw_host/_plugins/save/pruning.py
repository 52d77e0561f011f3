"""Erases the earlier states that are too many, and keeps the figures that only they held."""

from __future__ import annotations

from collections import defaultdict

from .departed import figure_alone
from .history import History
from .states import BEFORE_IMPORT, DAY, FIGURE, HERE, About, State, made_figures

MOST_REPLACED, MOST_DAYS = 10, 7


async def prune(history: History) -> None:
    """Nothing is erased before the store has confirmed all that stays."""
    leaving, erased = _surplus(history.by_age()), list[str]()
    for state in leaving:
        document = await history.read(state)
        now = history.by_age()
        if document is None or state not in now:  # It is not what the index said.
            continue
        made = made_figures(document)
        staying = [one for one in now if one not in leaving]
        if not await _has_equal(history, state, staying):
            for name in sorted({made[mark] for mark in await history.held_nowhere(made, staying)}):
                about = About(FIGURE, state.about.time, origin=HERE)
                history.keep(figure_alone(document, name), about)
        erased += state.keys
    if erased and await history.store.confirming():
        history.erase(erased)
    history.write_index()


async def _has_equal(history: History, state: State, others: list[State]) -> bool:
    equal = next((one for one in others if one.content == state.content), None)
    return equal is not None and await history.read(equal) is not None


def _surplus(states: list[State]) -> list[State]:
    """Only of those that this version kept on this device. What an import replaced stays."""
    most = {DAY: MOST_DAYS, BEFORE_IMPORT: len(states), "replaced": MOST_REPLACED}
    staying: dict[str, list[State]] = defaultdict(list)
    leaving = []
    for state in states:
        if state.about.origin != HERE or state.is_figure:
            continue
        reason, time = state.about.reason, state.about.time
        sort = reason if reason in most else "replaced"
        repeated = any(
            one.content == state.content or (sort == DAY and one.about.time == time)
            for one in staying[sort]
        )
        if repeated or len(staying[sort]) >= most[sort]:
            leaving.append(state)
        else:
            staying[sort].append(state)
    return leaving
