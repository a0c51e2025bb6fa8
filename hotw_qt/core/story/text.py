"""A story as plain text."""

from collections.abc import Iterator, Sequence

from hotw_qt.core.story.review import Mistake, Review
from hotw_qt.core.story.story import AnyStory
from hotw_qt.core.wording import percent, signed


def story_lines(story: AnyStory, names: Sequence[str]) -> Iterator[str]:
    yield story.summary
    yield from _section("Scores" if story.is_over else "Scores so far", _standings(story, names))
    yield from _section(
        "Turning points",
        [f"{story.period_of(point)}: {point.text}" for point in story.turning_points],
    )
    by_score = sorted(story.reviews, key=lambda review: -review.score)
    yield from _section("Review", [line for review in by_score for line in _review(review)])


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", heading, *(f"  {line}" for line in lines)] if lines else []


def _standings(story: AnyStory, names: Sequence[str]) -> list[str]:
    width, lines = max(map(len, names)), []
    for seat in sorted(range(len(names)), key=lambda seat: (seat not in story.winners, -story.scores[seat])):
        line = f"{names[seat]:<{width}}  {story.scores[seat]:>4}"
        if not story.is_over:
            chance, expected = story.latest.chances[seat], story.latest.expected[seat]
            line += f"  heading for {expected:.0f}, {percent(chance)} to win"
        lines.append(line)
    return lines


def _review(review: Review) -> list[str]:
    return [review.summary, *(f"  {line}" for line in faults(review))]


def faults(review: Review) -> list[str]:
    return [*filter(None, [weakest_turns_line(review)]), *map(mistake_line, review.mistakes)]


def weakest_turns_line(review: Review) -> str:
    turns = [f"{each.title} ({each.period}, {signed(each.points)})" for each in review.weakest_turns]
    return f"Weakest turn{'s' * (len(turns) > 1)}: {', '.join(turns)}." if turns else ""


def mistake_line(mistake: Mistake) -> str:
    return f"{mistake.period}, {signed(-round(mistake.cost))}: {mistake.made}. Better: {mistake.better}."
