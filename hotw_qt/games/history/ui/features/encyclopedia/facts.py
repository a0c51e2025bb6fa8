"""An empire's part in the game, in words."""

from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.rules import Empire, Epoch, Rules
from hotw_qt.games.history.engine.words import counted, listed, roman, year
from hotw_qt.games.history.ui.cards.of_empires import ability_text, placing_card


def epoch_years(epoch: Epoch) -> str:
    return f"{year(epoch.from_year)} – {year(epoch.to_year)}"


def game_facts(rules: Rules, empire: Empire) -> list[tuple[str, str]]:
    board = rules.board
    when = f"Epoch {roman(empire.epoch)}"
    if empire.is_major:
        majors = rules.epochs[empire.epoch].majors
        place = majors.index(rules.empire_names.index[empire.id]) + 1
        when += f", turn {place} of {len(majors)}"
    else:
        when += ", as a minor empire, by a card"
    if card := placing_card(rules, empire):
        return [("Appears in", when), ("Its card", f"{card.name}: {card.text(rules)}")]
    homelands = listed([board.lands.names[land] for land in empire.start_lands])
    waters = listed([board.waters.names[water] for water in members(empire.navigates)])
    facts = [
        ("Plays in", when),
        ("Strength", str(empire.strength)),
        ("Starts in", f"{homelands}, with {'a' if empire.has_capital else 'no'} capital"),
        ("Navigates", waters or "No waters"),
    ]
    if ability := ability_text(rules, empire):
        facts.append(("Ability", ability))
    if caps := [
        f"{counted(most, 'army')} in {board.areas.names[area]}" for area, most in empire.caps.items()
    ]:
        facts.append(("Limited to", listed(caps)))
    return facts
