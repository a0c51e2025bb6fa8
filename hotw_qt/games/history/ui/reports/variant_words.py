"""A rule set's settings in words, from their declarations."""

from hotw_qt.core.parameters import Parameter, parameters_of
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.settings import Settings
from rules_db.wording import uncapitalised


def setting_words(rules: Rules, name: str) -> str:
    """What the editor's form calls the choice that these rules have made."""
    parameter = next(each for each in parameters_of(Settings) if each.name == name)
    value = str(getattr(rules.settings, name))
    return dict(parameter.words).get(value, value)


def ways_to_play(rules: Rules) -> list[str]:
    """A sentence for each setting that is not the standard game's."""
    standard = Settings()
    return [
        _sentence(rules, each)
        for each in parameters_of(Settings)
        if getattr(rules.settings, each.name) != getattr(standard, each.name)
    ]


def _sentence(rules: Rules, parameter: Parameter) -> str:
    if parameter.kind == "flag":
        return f"{parameter.label}."
    words = setting_words(rules, parameter.name)
    return f"{parameter.label}: {uncapitalised(words)}."
