"""What sets one planning player apart from another: its skill's weights, and its personality."""

from dataclasses import dataclass, replace

from hotw_qt.core.seats import Computer


@dataclass(frozen=True, slots=True)
class Style:
    """Worths are in points, or in a rule set's own `unit` of points where they say so."""

    width: int  # plans kept at each step of the search
    foresight: bool  # it knows where coming empires start, and weighs a card by the whole turn after it
    later: float  # the worth of a point expected in a later epoch
    draft_samples: int
    rivalry: float = 0.75  # the worth of a point taken from every rival
    focus: float = 1.0  # how much more it minds the leaders than the rest
    pending: float = 0.7  # the share of a rival's holdings that they are taken to bank in this epoch
    price: float = 1.0  # what an army can usually earn, in units
    lure: float = 0.55  # the share of that price charged for each step towards a prize
    defence: float = 0.5  # its trust in forts and garrisons
    patience: float = 0.85  # its reluctance to play a card that could wait
    strength_cost: float = 0.05  # of drawing later in the next drafts, in units for each army
    sketch: int = 2  # the width of the quicker searches that weigh a card
    schemes: bool = False  # it plans again around a card that wins a land, such as Treachery
    zeal: float = 0.0  # added to the worth of winning a battle, in units
    nerve: float = 0.0  # above zero, long odds look shorter than they are


NORMAL = Style(width=2, foresight=False, later=0.4, draft_samples=16)
GOOD = Style(
    width=20,
    foresight=True,
    later=1.0,
    draft_samples=100,
    schemes=True,
    sketch=3,
    lure=0.75,
    pending=0.9,
    rivalry=0.65,
)
STYLES = {"normal": NORMAL, "good": GOOD}

_ZEAL = {"passive": -0.35, "normal": 0.0, "aggressive": 0.35}
_NERVE = {"cautious": -1.0, "normal": 0.0, "daring": 0.55}


def style_of(computer: Computer) -> Style:
    return replace(STYLES[computer.skill], zeal=_ZEAL[computer.aggression], nerve=_NERVE[computer.risk])
