"""Takes the editor's window through random edits, sound or not, and to the faults that they bring."""

from PySide6.QtWidgets import QApplication

from hotw_qt.editor.changes.rows import with_cells
from hotw_qt.editor.search import search
from tests.editor.generated_edits import RandomEditor


class CarelessEditor(RandomEditor):
    """Also empties cells and breaks references, as a file from elsewhere may."""

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.tables = list(self.schema.tables)
        self.edits += [self.spoil] * 10

    def spoil(self, rule_set, table):
        column = self.rng.choice(list(self.schema.tables[table].columns.values()))
        wrong = {"integer": [-7, 0, 10**12], "number": [-1e300], "flag": []}.get(column.kind, ["{no} such"])
        value = self.rng.choice([None, *wrong])
        return with_cells(rule_set, table, self._row(rule_set, table), **{column.name: value})


def edit_carelessly(editor, seed, rounds, edits=12):
    document = editor.document
    careless = CarelessEditor(document.rule_set.game, seed)
    for _ in range(rounds):
        for _ in range(edits):
            document.edit("edit carelessly", careless.edited)
        document.check()
        for line in editor.pages.contents.lines:
            editor.pages.show_page(line.key).grab()
        for number in careless.rng.sample(range(len(document.faults)), min(12, len(document.faults))):
            editor.faults.list.picked.emit(number)
            QApplication.processEvents()
        for hit in search(document, careless.rng.choice(["no", "new", "word"]), most=5):
            editor.pages.go_to(hit.location)
