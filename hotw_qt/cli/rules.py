"""hotw rules: checks, exports, imports and compares rule sets, and makes them from maps."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from hotw_qt.cli.status import FAILED, OK, UsageError
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from rules_db.diff import differences
from rules_db.exchange.csv_files import UnreadableTextError
from rules_db.exchange.exporting import export_rules
from rules_db.exchange.importing import FaultyTablesError
from rules_db.reading import SUFFIX
from rules_db.rows import Fault
from rules_db.summary.topics import outline
from rules_db.wording import counted, printable

_RULES_HELP = f"'{rule_sets.STANDARD}', or the path of a {SUFFIX} file"
_ENCODING_HINT = "Name the encoding like this: --encoding windows-1251."


def configure(parser: argparse.ArgumentParser) -> None:
    game_help = f"which game's rules, if no file says (default: {GAMES.default})"
    parser.add_argument("--game", choices=GAMES.ids, help=game_help)
    actions = parser.add_subparsers(required=True, metavar="{check,export,import,diff,map}")

    check = actions.add_parser("check", help="list every fault; exits 1 if any is an error")
    check.add_argument("rules", metavar="RULES", help=_RULES_HELP)
    check.set_defaults(action=_check)

    export = actions.add_parser("export", help="write the tables for a spreadsheet")
    export.add_argument("rules", metavar="RULES", help=_RULES_HELP)
    export.add_argument("destination", metavar="DEST", type=Path, help="a folder, or an .xlsx workbook")
    export.set_defaults(action=_export)

    import_ = actions.add_parser("import", help="make a variant from a spreadsheet's tables")
    import_.add_argument(
        "source", metavar="SOURCE", type=Path, help="a folder of CSV files, or an .xlsx workbook"
    )
    import_.add_argument("file", metavar="FILE", type=Path, help=f"the {SUFFIX} file to write")
    import_.add_argument(
        "--encoding", metavar="NAME", help="of CSV files that have no byte-order mark, such as windows-1251"
    )
    import_.add_argument(
        "--base",
        metavar="RULES",
        default=rule_sets.STANDARD,
        help=f"where missing tables are taken from: {_RULES_HELP} (default: {rule_sets.STANDARD})",
    )
    import_.set_defaults(action=_import)

    diff = actions.add_parser("diff", help="say what differs; exits 1 if anything does")
    diff.add_argument("old", metavar="RULES", help=_RULES_HELP)
    diff.add_argument("new", metavar="RULES", help="the rules to compare with the first")
    diff.add_argument("--summary", action="store_true", help="group the differences into a few lines")
    diff.add_argument("--details", action="store_true", help="the summary, with each line's details under it")
    diff.set_defaults(action=_diff)

    map_ = actions.add_parser("map", help="make a playable variant from the shapes of a map")
    map_.add_argument("source", metavar="SOURCE", type=Path, help="a GeoJSON or SVG file")
    map_.add_argument("file", metavar="FILE", type=Path, help=f"the {SUFFIX} file to write")
    map_.set_defaults(action=_map)

    for action in (check, export, import_, diff, map_):
        action.add_argument("--game", choices=GAMES.ids, default=argparse.SUPPRESS, help=game_help)


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _check(arguments: argparse.Namespace) -> int:
    rule_set = rule_sets.open_rules(arguments.rules, arguments.game)
    faults = GAMES.checker.faults(rule_set)
    for fault in faults:
        print(printable(f"{fault.severity}: {fault.message} [{_place(fault)}]"))
    errors = sum(fault.severity == "error" for fault in faults)
    tally = (
        f"{counted(errors, 'error')}, {counted(len(faults) - errors, 'warning')}" if faults else "no faults"
    )
    print(printable(f"{rule_set.name}: {tally}. These rules {'cannot' if errors else 'can'} be played."))
    return FAILED if errors else OK


def _place(fault: Fault) -> str:
    row = None if fault.row is None else f"row {fault.row + 1}"
    return ", ".join(filter(None, (fault.table, row, fault.column)))


def _export(arguments: argparse.Namespace) -> int:
    rule_set = rule_sets.open_rules(arguments.rules, arguments.game)
    export_rules(rule_set, GAMES.checker.schema(rule_set.game), arguments.destination)
    print(f"Wrote {arguments.destination}.")
    return OK


def _import(arguments: argparse.Namespace) -> int:
    file: Path = arguments.file
    if file.is_dir() or file.suffix.lower() in (".xlsx", ".csv", ".hotw"):
        raise UsageError(f"{file} cannot be the variant to write. Give a name such as mine{SUFFIX}.")
    try:
        imported = GAMES.checker.import_rules(
            arguments.source, file.stem, arguments.game, encoding=arguments.encoding, base=arguments.base
        )
    except UnreadableTextError as error:
        raise UsageError(f"{error} {_ENCODING_HINT}") from error
    except FaultyTablesError as error:
        print(error, file=sys.stderr)
        _print_notes(error.encoding_notes, bool(error.encoding_notes), sys.stderr)
        print(f"{counted(len(error.problems), 'fault')}. Nothing was written.", file=sys.stderr)
        return FAILED
    rule_sets.save_rules(imported.rule_set, file)
    _print_notes(imported.notes, bool(imported.encoding_notes) and not arguments.encoding, sys.stdout)
    print(f"Wrote {file}.")
    return OK


def _map(arguments: argparse.Namespace) -> int:
    from rules_db.geometry.sources.reading import SUFFIXES, read_map  # shapely is slow to import
    from rules_db.history.starter.rule_set import rules_for_map

    file: Path = arguments.file
    if file.is_dir() or file.suffix.lower() in (*SUFFIXES, ".xlsx", ".csv", ".hotw"):
        raise UsageError(f"{file} cannot be the variant to write. Give a name such as mine{SUFFIX}.")
    if arguments.game not in (None, "history"):
        raise UsageError("A new map can be made only for History of the World.")
    made = rules_for_map(read_map(arguments.source), rule_sets.standard("history"), file.stem)
    rule_sets.save_rules(GAMES.checker.playable(made.rule_set), file)
    _print_notes(made.notes, False, sys.stdout)
    sizes = (
        counted(len(made.rule_set.tables[f"{noun}s"]), noun) for noun in ("land", "area", "water", "epoch")
    )
    print(f"Wrote {file}: {', '.join(sizes)}.")
    return OK


def _print_notes(notes: Sequence[str], doubts_encoding: bool, stream: TextIO) -> None:
    for note in notes:
        print(printable(f"note: {note}"), file=stream)
    if doubts_encoding:
        print(f"note: If those letters are wrong, import again. {_ENCODING_HINT}", file=stream)


def _diff(arguments: argparse.Namespace) -> int:
    specs = (arguments.old, arguments.new)
    files = {spec: rule_sets.open_rules(spec, arguments.game) for spec in specs if spec != rule_sets.STANDARD}
    game = next((each.game for each in files.values()), arguments.game)  # "standard" follows the other file
    old, new = (files.get(spec) or rule_sets.open_rules(spec, game) for spec in specs)
    schema = GAMES.checker.schema(old.game)
    lines = found = differences(old, new, schema)
    if arguments.summary or arguments.details:
        lines = list(outline(GAMES[old.game].summariser()(schema, old, new), arguments.details))
    print("\n".join(lines) or "The rules are the same.")
    return FAILED if found else OK
