"""Where a place's tags go, so as to hide as little as they can."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSizeF

POINTER = 4  # pixels between a tag and what it points at


def tag_box(
    target: QRectF, x: float, size: QSizeF, layers: Iterable[Iterable[QRectF]], world: QRectF
) -> QRectF:
    """Above or below `target`, and near enough to `x` for its pointer to be there.

    It hides what is in a later layer sooner than in an earlier, and any of it sooner than run off the map.
    """
    slack = max(0, size.width() / 2 - 2 * POINTER)
    boxes = [
        QRectF(x - size.width() / 2 + shift, top, size.width(), size.height())
        for shift in (0, slack, -slack)
        for top in (target.top() - POINTER - size.height(), target.bottom() + POINTER)
    ]
    near = [list(filter((boxes[2] | boxes[5]).intersects, taken)) for taken in layers]

    def hidden(box: QRectF) -> list[int]:
        return [
            round(sum(part.width() * part.height() for part in map(box.intersected, each))) for each in near
        ]

    def overhang(box: QRectF) -> int:
        return round(max(0, world.left() - box.left(), box.right() - world.right()))

    return min(boxes, key=lambda box: (overhang(box), hidden(box)))
