"""Each factor of a reckoning as a sentence, said by one player to another."""

from hotw_qt.games.pax.ai.bargaining.factors import Concern, Factor
from hotw_qt.games.pax.ai.bargaining.trust import wrongs
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.engine.awards import alliance_award, partners_needed
from hotw_qt.games.pax.engine.clauses import area_of
from hotw_qt.games.pax.engine.moves import Clause, Sign
from hotw_qt.games.pax.engine.terms import DEFENSIVE, listing
from hotw_qt.games.pax.engine.treaties import defensive_partners
from hotw_qt.games.pax.engine.wording import sentence_case

# {who} and {whose} are the party that gains or loses, {about} is the factor's subject, and {where} the areas.
_OWN_LOSSES = {
    Concern.COLONIES: "we would be the poorer{where}",
    Concern.CASH: "it is not worth that much of our money",
    Concern.TURNLY_POINTS: "it would cost us points every turn",
    Concern.ALLIANCES: "it would set back our own alliances",
    Concern.ENTANGLEMENT: "it could drag us into a war to help {about}",
    Concern.SAFETY: "it would leave us more open to attack",
    Concern.FREE_HAND: "we may want {about} for ourselves",
    Concern.SPHERE: "we count on the promise about {about}",
    Concern.RUSE: "{about} could break it to hasten the Great War",
    Concern.TENSION: "it would bring the Great War nearer",
    Concern.BLAME: "it would start the Great War, with the blame on us",
    Concern.VOTES: "we may want to vote otherwise on {about}",
    Concern.JOINT_WAR: "we have nothing to gain from a war on {about}",
    Concern.TAKING_SIDES: "we will not take sides against {about} for nothing",
    Concern.FAVOUR: "it does much for {about}, and nothing for us",
    Concern.FIGHTING_ON: "we expect to gain more by fighting on",
}
_RIVALS_GAINS = {
    Concern.COLONIES: "this would strengthen {whose} empire",
    Concern.CASH: "this would fill {whose} treasury",
    Concern.TURNLY_POINTS: "this would give {who} points every turn",
    Concern.SAFETY: "this would make {who} safer from war",
    Concern.FREE_HAND: "this would give {who} a free hand with {about}",
    Concern.SPHERE: "this would leave {about} to {who}",
}
_GAINS = {
    Concern.COLONIES: "{we} would be better off{where}",
    Concern.CASH: "{we} can use the money",
    Concern.TURNLY_POINTS: "{we} would score by it every turn",
    Concern.ALLIANCES: "it brings {who} nearer the {award} VP for alliances",
    Concern.SAFETY: "{we} would be safer from war",
    Concern.SPHERE: "it guards {whose} claim to {about}",
    Concern.TENSION: "it spares Europe some tension",
    Concern.VOTES: "it helps {whose} cause at the Congress over {about}",
    Concern.JOINT_WAR: "together we can beat {about}",
}
_CALMED = "it calms {whose} quarrel with {about}"
_SHARED_GAINS = {
    Concern.TURNLY_POINTS: "We would both score by it every turn.",
    Concern.ALLIANCES: "It brings us both nearer the {award} VP for alliances.",
    Concern.COLONIES: "We would both be better off{where}.",
}
_LABELS = {
    Concern.COLONIES: "its colonies",
    Concern.CASH: "money",
    Concern.TURNLY_POINTS: "points each turn",
    Concern.ALLIANCES: "the award for alliances",
    Concern.ENTANGLEMENT: "the risk of a call to arms",
    Concern.SAFETY: "safety from war",
    Concern.FREE_HAND: "its freedom to act",
    Concern.SPHERE: "its sphere",
    Concern.DISTRUST: "distrust",
    Concern.RUSE: "distrust",
    Concern.TENSION: "tension",
    Concern.BLAME: "the blame for the Great War",
    Concern.VOTES: "votes",
    Concern.JOINT_WAR: "a joint war",
    Concern.FIGHTING_ON: "an end to the fighting",
}


def label_of(factor: Factor, player: str) -> str:
    """For a list of what the player weighs."""
    return _LABELS.get(factor.concern, "other things") if factor.party == player else "the effect on rivals"


class Speaker:
    def __init__(self, judge: Judge, speaker: str, listener: str, terms: tuple[Clause, ...]) -> None:
        self._judge, self._state, self._terms = judge, judge.state, terms
        self._speaker, self._listener = speaker, listener

    def against(self, factor: Factor) -> str:
        """Why the factor counts against the bargain for the speaker."""
        concern, party, about = factor
        if concern is Concern.DISTRUST:
            text = self._breach(about)
        elif concern is Concern.SHARE:
            text = self._filled("{who} would earn far more in {about} than we get for the share", factor)
        elif (concern, party) == (Concern.FREE_HAND, self._speaker) and about in self._state.rules.powers:
            text = self._filled("we would lose the use of our casus belli against {about}", factor)
        elif party == self._speaker:
            text = self._filled(_OWN_LOSSES.get(concern, "we see nothing in it for us"), factor)
        else:
            gain = self._alliances(party) if concern is Concern.ALLIANCES else _RIVALS_GAINS[concern]
            text = f"{self._rank(party)}, and {self._filled(gain, factor)}"
        return f"{sentence_case(text)}."

    def in_favour(self, factor: Factor, party: str) -> str:
        """Why it counts in favour for that party, the speaker or the listener. It may be empty."""
        if factor.party == party and factor.concern is Concern.SAFETY and factor.about:
            is_between = {party, factor.about} == {self._speaker, self._listener}
            text = "it calms the quarrel between us" if is_between else self._filled(_CALMED, factor)
        elif factor.party == party:
            text = self._filled(_GAINS.get(factor.concern, ""), factor)
        elif factor.party in (self._speaker, self._listener):
            text = ""
        else:
            text = f"it sets back {self._state.rules.name(factor.party)}"
        return text and f"{sentence_case(text)}."

    def in_common(self, ours: Factor, yours: Factor) -> str:
        """One sentence for the two, if they are the same gain to the speaker and to the listener."""
        is_same = (ours.concern, ours.party, yours.party) == (yours.concern, self._speaker, self._listener)
        return self._filled(_SHARED_GAINS.get(ours.concern, ""), ours) if is_same else ""

    def _name(self, party: str, ours: str = "us", yours: str = "you", ending: str = "") -> str:
        pronouns = {self._speaker: ours, self._listener: yours}
        return pronouns.get(party) or self._state.rules.name(party) + ending

    def _filled(self, template: str, factor: Factor) -> str:
        state, party = self._state, factor.party
        areas = listing(map(state.rules.name, dict.fromkeys(filter(None, map(area_of, self._terms)))))
        return template.format(
            we=self._name(party, "we"),
            who=self._name(party),
            whose=self._name(party, "our", "your", "'s"),
            about=self._name(factor.about) if factor.about else "",
            where=f" in {areas}" if areas else "",
            award=alliance_award(state, party),
        )

    def _rank(self, party: str) -> str:
        """Why that rival's gain matters. A lead is quoted as the scoreboard shows it."""
        rivalry, who = self._judge.rivalry, self._name(party)
        is_you, scores = party == self._listener, rivalry.standings
        verb = "are" if is_you else "is"
        lead = scores[party] - max(score for other, score in scores.items() if other != party)
        if lead > 0 and rivalry.forecasts[party] > rivalry.forecasts[self._speaker]:
            return f"{who} {'lead' if is_you else 'leads'} by {lead}"
        if party == rivalry.favourite:
            return f"{who} {verb} likeliest to win"
        if rivalry.forecasts[party] > rivalry.forecasts[self._speaker]:
            return f"{who} {verb} on course to finish ahead of us"
        return f"{who} could still finish ahead of us"

    def _alliances(self, party: str) -> str:
        signed = (each for each in self._terms if isinstance(each, Sign) and each.kind == DEFENSIVE)
        pairs = [{each.first, each.second} for each in signed]
        partners = {*defensive_partners(self._state, party)}.union(*(pair for pair in pairs if party in pair))
        if len(partners - {party}) >= partners_needed(self._state):
            return "this would complete {whose} alliances, for {award} VP"
        return "this would bring {who} nearer the {award} VP for alliances"

    def _breach(self, breaker: str) -> str:
        state = self._state
        suffered = wrongs(state, self._speaker, breaker)
        year = state.rules.turns[max(suffered or state.breaches[breaker]) - 1].year
        return f"{self._name(breaker)} broke a treaty{' with us' if suffered else ''} in {year}"
