"""How the editor draws this game's map, and the tools that it has besides the usual ones."""

from hotw_qt.editor.plugin import LinkTool, MapPlan
from hotw_qt.games.history.editor.operations import MAP_TABLES, STRAITS, TERRAIN
from hotw_qt.games.history.editor.starters import starters
from hotw_qt.games.history.ui.board.geography import describe_map


def _terrain_tool(title: str, icon: str, kind: str, noun: str) -> LinkTool:
    hint = f"Click a neighbour to guard {{place}} from it with {noun}. This protects one side only."
    return LinkTool(title, icon, hint, TERRAIN, {"kind": kind})


_TOOLS = (
    LinkTool("Strait", "boat", "Click a land across the water to join it to {place} by a strait.", STRAITS),
    _terrain_tool("Mountains", "triangle", "mountain", "mountains"),
    _terrain_tool("Forest", "tree-evergreen", "forest", "forest"),
    _terrain_tool("Wall", "wall", "great-wall", "the Great Wall"),
)
MAP = MapPlan(describe_map, MAP_TABLES, _TOOLS, starters)
