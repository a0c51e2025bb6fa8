"""Draws the event cards' pictures into resources/art/cards.

usage: python resources/generators/emblems/make_cards.py [FOLDER]
"""

from cards_calamity import CALAMITY
from cards_realm import REALM
from cards_revolt import REVOLT
from cards_sea import SEA
from cards_war import WAR
from frames import plaque
from output import write_art

if __name__ == "__main__":
    write_art("cards", plaque, WAR | REVOLT | CALAMITY | SEA | REALM)
