"""Draws the emblems into resources/art/emblems.

usage: python resources/generators/emblems/make_emblems.py [FOLDER]
"""

from frames import medallion
from motifs_ancient import ANCIENT
from motifs_medieval import MEDIEVAL
from motifs_modern import MODERN
from output import write_art

if __name__ == "__main__":
    write_art("emblems", medallion, ANCIENT | MEDIEVAL | MODERN)
