"""The map as a picture, with no window."""

from collections.abc import Mapping

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgGenerator

from hotw_qt.ui.map.description import MapDescription
from hotw_qt.ui.map.palette import DAY, NIGHT
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.terrain.painter import Terrain, terrain
from hotw_qt.ui.theme.painting import faded


def board_image(atlas: AtlasScene, width: int = 2400) -> QImage:
    image = QImage(_size(atlas, width), QImage.Format.Format_RGB32)
    image.fill(QColor(atlas.terrain.palette.paper))
    with QPainter(image) as painter:
        paint_board(painter, atlas, width)
    return image


def board_svg(atlas: AtlasScene, width: int = 2400) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setSize(_size(atlas, width))
    generator.setViewBox(QRect(0, 0, width, generator.size().height()))
    generator.setTitle(atlas.terrain.description.title or "Map")
    generator.setDescription("The board")
    with QPainter(generator) as painter:
        paint_board(painter, atlas, width)
    return bytes(buffer.data().data())


def paint_board(painter: QPainter, atlas: AtlasScene, width: int) -> None:
    """The whole board with its markers, `width` pixels wide, from the painter's origin."""
    bounds = atlas.terrain.bounds
    plane = _looking_at(bounds, width / bounds.width())
    painter.save()
    painter.setTransform(plane, combine=True)
    atlas.paint_ground(painter, bounds, 1.0)
    painter.restore()
    atlas.paint_pieces(painter, atlas.layout_at(plane.m11()), plane, 1.0, plane.mapRect(bounds))


def paint_holdings(
    painter: QPainter,
    ground: Terrain,
    target: QRectF,
    holders: Mapping[str, str],
    shown: QRectF | None = None,
) -> QTransform:
    """The world, or the part that is `shown`, in its holders' colours. Gives the way from map to painter."""
    shown = shown or ground.lines.bounds
    scale = min(target.width() / shown.width(), target.height() / shown.height())
    corner = target.center() - QPointF(shown.width(), shown.height()) * scale / 2
    plane = _looking_at(shown, scale) * QTransform.fromTranslate(corner.x(), corner.y())
    vacant = faded(ground.palette.paper, 0.8)
    tints = {place.id: vacant for place in ground.places.values() if place.kind.is_land}
    painter.save()
    painter.setTransform(plane, combine=True)
    painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
    ground.paint_sketch(painter, tints | {place: QColor(colour) for place, colour in holders.items()})
    painter.restore()
    return plane


def small_map(
    description: MapDescription,
    size: QSize,
    tints: Mapping[str, QColor | str],
    *,
    dark: bool = False,
    ratio: float = 1.0,
    close_up: bool = False,
) -> QImage:
    """A plain map with some places tinted: the whole world, or with `close_up` the part around them."""
    ground = terrain(description, NIGHT if dark else DAY)
    world = ground.lines.bounds
    shown = QRectF()
    for place in tints.keys() & ground.places.keys() if close_up else ():
        shown |= ground.lines.paths[place].boundingRect()
    shown = world if shown.isEmpty() else surroundings(shown, QSizeF(size), world, 220 * ground.unit)
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    scale = min(image.width() / shown.width(), image.height() / shown.height())
    with QPainter(image) as painter:
        painter.translate(QRectF(image.rect()).center() - QPointF(shown.width(), shown.height()) * scale / 2)
        painter.setTransform(_looking_at(shown, scale), combine=True)
        painter.setClipRect(shown)
        # Other lands lose their colours, so that the tinted ones stand out.
        plain = QColor(ground.palette.barren if dark else ground.palette.paper)
        lands = {place.id: plain for place in ground.places.values() if tints and place.kind.is_land}
        ground.paint_sketch(painter, lands | {place: QColor(colour) for place, colour in tints.items()})
    image.setDevicePixelRatio(ratio)
    return image


def surroundings(focus: QRectF, shape: QSizeF, world: QRectF, margin: float) -> QRectF:
    """The part of the world around `focus` that has the proportions of `shape`, as nearly as it can."""
    size = shape.scaled(
        focus.size() + QSizeF(margin, margin) * 2, Qt.AspectRatioMode.KeepAspectRatioByExpanding
    )
    size = size.boundedTo(world.size())
    left = max(world.left(), min(focus.center().x() - size.width() / 2, world.right() - size.width()))
    top = max(world.top(), min(focus.center().y() - size.height() / 2, world.bottom() - size.height()))
    return QRectF(QPointF(left, top), size)


def _looking_at(rect: QRectF, scale: float) -> QTransform:
    return QTransform.fromScale(scale, scale).translate(-rect.left(), -rect.top())


def _size(atlas: AtlasScene, width: int) -> QSize:
    bounds = atlas.terrain.bounds
    return QSize(width, max(1, round(width * bounds.height() / bounds.width())))
