import subprocess
import sys
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from hotw_qt.games.history.editor.first_values import first_values
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS, FromParts
from hotw_qt.games.history.engine.parts.base import Part, Step
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.script import Script
from hotw_qt.games.history.ui.cards.face import CardFace
from hotw_qt.games.history.ui.cards.pictures import GENERAL, picture_of
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import RESOURCES
from hotw_qt.ui.theme.emblems import emblem, picture

pytestmark = pytest.mark.usefixtures("qapp")

ART = RESOURCES / "art"
SHIPPED = {f"cards/{path.stem}": path for path in (ART / "cards").iterdir()}
HOSTILE = ["", "../icon", "../emblems/egypt", "/etc/passwd", "volcano.svg", "volcano\0", "x" * 5000]


@pytest.fixture(scope="module")
def rules():
    return Rules(rule_sets.standard("history"))


@pytest.fixture(scope="module")
def cards(rules):
    return {card.id: card for card in rules.cards}


@pytest.fixture(scope="module")
def shown(rules):
    emblems = emblem_names(rule_sets.standard("history"))
    return lambda card, **changes: picture_of(rules, replace(card, **changes), emblems)


def pixels(name):
    image = picture(name, 32, 1).toImage()
    return np.array(image.constBits()).view(np.uint32).reshape(32, 32)


def test_every_standard_card_has_a_picture_with_a_motif_on_it(cards, shown):
    for name in map(shown, cards.values()):
        assert (ART / f"{name}.svg").is_file()
        assert not name.endswith("/default")
        green = pixels(name)[7:25, 7:25] >> 8 & 0xFF  # high in ivory and gold, low in every enamel
        assert 0.15 < (green > 160).mean() < 0.9, name


def test_only_cards_of_one_idea_share_a_picture(cards, shown):
    sharers = defaultdict(set)
    for card in cards.values():
        sharers[shown(card)].add(card.id)
    assert {name: ids for name, ids in sharers.items() if {name.partition("/")[2]} != ids} == {
        "cards/kingdom": {id_ for id_ in cards if id_.endswith("-kingdom")},
        "cards/migrants": {"sub-saharan-migrants", "north-american-migrants"},
        "cards/revive": {"empire-revives", "empires-revive"},
        "cards/fortify": {"empire-fortifies", "empires-fortify"},
    }


def test_every_picture_is_different_and_some_card_can_show_it(cards, shown):
    assert len({pixels(name).tobytes() for name in SHIPPED}) == len(SHIPPED)
    standard = {name for name in map(shown, cards.values()) if name.startswith("cards/")}
    general = {shown(cards["allies"], id=id_) for id_ in GENERAL}
    assert standard | general | {"cards/default"} == set(SHIPPED)


@pytest.mark.parametrize("effect", [name for name in EFFECTS if name != FromParts.name])
def test_every_effect_has_a_picture_for_a_variants_card(cards, shown, effect):
    names = {shown(card, id="invented") for card in cards.values() if card.effect.name == effect}
    assert names
    assert all((ART / f"{name}.svg").is_file() and not name.endswith("/default") for name in names)


def test_every_step_that_does_something_gives_a_card_of_parts_a_picture(rules, cards, shown):
    for kind in PARTS.values():
        part = rules.declared(kind, first_values(rule_sets.standard("history"), kind))
        if (
            isinstance(part, Step)
            and part.purpose() != "nothing"
            and not part.is_cost
            and kind.name != "when"
        ):
            name = shown(cards["allies"], id="invented", effect=FromParts(), script=Script((part,)))
            assert (ART / f"{name}.svg").is_file() and not name.endswith("/default"), kind.name


def test_a_chosen_picture_or_emblem_comes_first_if_it_is_one_of_ours(cards, shown):
    assert shown(cards["japan"], picture="cannon") == "cards/cannon"
    assert shown(cards["volcano"], picture="egypt") == "emblems/egypt"
    assert {shown(cards["volcano"], picture=text) for text in HOSTILE} == {"cards/volcano"}


def test_a_cards_flavour_is_shown_as_plain_text(rules, cards):
    face = CardFace(rules, replace(cards["volcano"], flavour="<b>Ash</b>"), {})
    assert face.flavour.isVisibleTo(face) and face.flavour.text() == "<b>Ash</b>"
    assert CardFace(rules, cards["volcano"], {}).flavour.isHidden()


def test_a_renamed_card_keeps_its_picture_unless_that_tells_one_story(cards, shown):
    changed = {id_ for id_, card in cards.items() if shown(card, id="invented") != shown(card)}
    assert changed == {"jihad", "crusade", "jewish-revolt", "disaster-at-sea", "barbarians"}


def test_an_id_keeps_its_picture_only_with_the_same_kind_of_effect(cards, shown):
    assert shown(cards["volcano"], effect=cards["tidal-wave"].effect) == "cards/volcano"
    assert shown(cards["volcano"], effect=cards["famine"].effect) == "cards/famine"


def test_an_effect_with_no_picture_gets_the_default(cards, shown):
    class Eclipse(Part):
        name = "eclipse"

    assert shown(cards["volcano"], effect=Eclipse()) == "cards/default"


def test_a_minor_empire_shows_the_emblem_that_the_rule_set_gives_it(rules, cards):
    assert picture_of(rules, cards["japan"], {"japan": "egypt"}) == "emblems/egypt"
    assert picture_of(rules, cards["japan"], {}) == "emblems/default"
    assert picture("emblems/egypt", 32).cacheKey() == emblem("egypt", 32).cacheKey()


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_a_variants_text_never_becomes_a_path(rules, cards, shown, text):
    assert shown(cards["earthquake"], id=text) == "cards/earthquake"
    assert picture_of(rules, cards["japan"], {"japan": text}) == "emblems/default"
    for name in (text, f"cards/{text}", f"{text}/volcano", "history/fort"):
        assert picture(name, 32).toImage() == picture("cards/default", 32).toImage()


def test_the_shipped_pictures_are_what_the_script_draws(tmp_path):
    script = RESOURCES / "generators" / "emblems" / "make_cards.py"
    subprocess.run([sys.executable, script, tmp_path / "drawn"], check=True)
    drawn = {f"cards/{path.stem}": path.read_text() for path in (tmp_path / "drawn").iterdir()}
    assert drawn == {name: path.read_text() for name, path in SHIPPED.items()}
