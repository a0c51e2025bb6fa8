"""The pictures that a variant brings with it."""

from collections.abc import Callable

from rules_db.declaring import column, id_column
from rules_db.history.base import HistoryRow
from rules_db.pictures import TABLE
from rules_db.rows import Row, Tables
from rules_db.schema import About, Column, VariableColumn


class Picture(HistoryRow, table=True):
    """A maker's own pictures for emblems and cards. They are added in the editor's picture pickers."""

    __tablename__ = TABLE
    about = About(label="Pictures", noun="picture", key=("id",), phrase="the picture {id}")

    id: str = id_column()
    image: str = column("Image", "A small PNG or JPEG file, in base 64. Leave it as it is.", kind="picture")


def naming_a_picture(table: str, name: str) -> VariableColumn:
    """For a column that names one of the game's pictures or one of the variant's. Only those are rows."""
    own = Column(
        name, name.capitalize(), "One of the variant’s pictures.", "id", optional=True, reference=TABLE
    )

    def declare(tables: Tables) -> Callable[[Row], Column | None]:
        ids = {row.get("id") for row in tables.get(TABLE, ())} - {None}
        return lambda row: own if row.get(name) in ids else None

    return VariableColumn(table, name, declare)
