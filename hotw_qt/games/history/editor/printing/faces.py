"""What is on each printed card. Two that are equal look the same, which is how differences are found."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.rules import Empire, Rules
from hotw_qt.games.history.engine.words import counted, epoch_span, listed, roman, year
from hotw_qt.games.history.ui.board.geography import area_tints
from hotw_qt.games.history.ui.cards.of_empires import ability_text, placing_card
from hotw_qt.games.history.ui.cards.pictures import picture_of
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.games.history.ui.phrases import navigation_text
from hotw_qt.ui.theme.emblems import emblem_named
from rules_db.rows import RuleSet

T = TypeVar("T")

_MOST_LINES = 15  # of a table or a list, on one card


@dataclass(frozen=True)
class EventFace:
    name: str
    group: str
    epochs: str
    timing: str
    picture: str
    text: str
    flavour: str
    hue: int = field(compare=False)  # the group's number


@dataclass(frozen=True)
class EmpireFace:
    name: str
    epoch: int
    order: int  # 0 for a minor empire
    strength: int
    picture: str
    facts: tuple[tuple[str, str], ...]  # each with its heading


@dataclass(frozen=True)
class AreaLine:
    name: str
    points: tuple[int, int, int]  # for presence, domination and control
    tint: str = field(compare=False)


@dataclass(frozen=True)
class AreasFace:
    epoch: int
    years: str
    lines: tuple[AreaLine, ...]


@dataclass(frozen=True)
class LeftOutFace:
    """What an owner of the standard game takes out of it."""

    lines: tuple[str, ...]


Face = EventFace | EmpireFace | AreasFace | LeftOutFace


class Deck:
    """Every copy of every card of a playable rule set."""

    def __init__(self, rule_set: RuleSet, played_until: int | None = None) -> None:
        """In a game that ends at an earlier epoch, a card for later ones too serves as it is."""
        rules, emblems = Rules(rule_set), emblem_names(rule_set)
        self.last_epoch = rules.last_epoch
        self.events = list(_events(rules, emblems, played_until or rules.last_epoch))
        self.empires = list(_empires(rules, emblems))
        self.areas = list(_areas(rules, area_tints(rule_set)))

    def faces(self, events: bool = True, empires: bool = True, areas: bool = True) -> list[Face]:
        return [*self.events * events, *self.empires * empires, *self.areas * areas]


def differing(own: Sequence[Face], standard: Sequence[Face]) -> list[Face]:
    """The cards that the standard game lacks, and then a list of those that it has too many of."""
    new = list((Counter(own) - Counter(standard)).elements())
    spare = Counter(standard) - Counter(own)
    lines = [
        f"{'Event' if isinstance(face, EventFace) else 'Empire'}: {face.name}" + f" ×{count}" * (count > 1)
        for face, count in spare.items()
        if isinstance(face, EventFace | EmpireFace)
    ]
    return [*new, *map(LeftOutFace, _by_the_card(lines))]


def _by_the_card(lines: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return (tuple(lines[at : at + _MOST_LINES]) for at in range(0, len(lines), _MOST_LINES))


def _events(rules: Rules, emblems: Mapping[str, str], last: int) -> Iterator[EventFace]:
    for group in rules.groups:
        for index, copies in Counter(group.deck).items():
            card = rules.cards[index]
            face = EventFace(
                name=card.name,
                group=group.name,
                epochs=epoch_span(card.first_epoch, max(card.first_epoch, min(card.last_epoch, last))),
                timing="Before the start" if card.is_before else "While building",
                picture=picture_of(rules, card, emblems),
                text=card.text(rules),
                flavour=card.flavour,
                hue=group.number,
            )
            yield from [face] * copies


def _empires(rules: Rules, emblems: Mapping[str, str]) -> Iterator[EmpireFace]:
    """A minor empire that never takes a turn is wholly told by its event card."""
    for empire in sorted(rules.empires, key=lambda each: (each.epoch, not each.is_major, each.order)):
        if empire.is_major or not placing_card(rules, empire):
            picture, facts = emblem_named(emblems.get(empire.id)), tuple(_facts(rules, empire))
            yield EmpireFace(empire.name, empire.epoch, empire.order, empire.strength, picture, facts)


def _facts(rules: Rules, empire: Empire) -> Iterator[tuple[str, str]]:
    board = rules.board
    lands = listed([board.lands.names[land] for land in empire.start_lands])
    yield "Start", f"{lands}, with {'a' if empire.has_capital else 'no'} capital"
    yield "Navigation", navigation_text(rules, empire).removeprefix("Sails ") if empire.navigates else "None"
    if empire.caps:
        limits = [
            f"{'at most ' * bool(most)}{counted(most, 'army')} in {board.areas.names[area]}"
            for area, most in empire.caps.items()
        ]
        yield "Limit", f"Builds {listed(limits)}"
    if empire.ability != NONE:
        yield "Ability", ability_text(rules, empire)


def _areas(rules: Rules, tints: Mapping[str, str]) -> Iterator[AreasFace]:
    areas, constants = rules.board.areas, rules.constants
    presence, domination, control = (
        constants.presence_multiplier,
        constants.domination_multiplier,
        constants.control_multiplier,
    )
    for number, epoch in rules.epochs.items():
        lines = [
            AreaLine(name, (value * presence, value * domination, value * control), tints[id_])
            for id_, name, value in zip(areas.ids, areas.names, epoch.area_values, strict=True)
            if value
        ]
        years = f"{year(epoch.from_year)} – {year(epoch.to_year)}"
        yield from (AreasFace(number, years, some) for some in _by_the_card(lines))


def epoch_name(number: int) -> str:
    return f"Epoch {roman(number)}"
