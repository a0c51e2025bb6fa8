"""One player's review beside their best rival's, since it is possible to beat the average and still lose."""

from operator import itemgetter

from hotw_qt.core.game import AnyView
from hotw_qt.core.story.review import Review
from hotw_qt.core.story.story import AnyStory
from hotw_qt.core.teams import team_name
from rules_db.wording import counted, uncapitalised


def best_rival(story: AnyStory, view: AnyView, seat: int) -> int:
    """The winner, or for a winner the runner-up."""
    rivals = (team[0] for team in view.teams if seat not in team)
    return max(rivals, key=lambda rival: (rival in story.winners, story.reviews[rival].score))


def gaps(review: Review, other: Review) -> list[int]:
    """Part by part. They add up to the gap between the two scores."""
    return [own.points - theirs.points for own, theirs in zip(review.parts, other.parts, strict=True)]


def comparison(story: AnyStory, view: AnyView, seat: int, rival: int) -> str:
    review, other = story.reviews[seat], story.reviews[rival]
    name, others = (_called(story, view, each) for each in (seat, rival))
    name, gap = "You" if name == "you" else name, review.score - other.score
    if not gap:
        return f"{name} finished level with {others}."
    step, part = (max if gap > 0 else min)(
        zip(gaps(review, other), review.parts, strict=True), key=itemgetter(0)
    )
    cause = uncapitalised(part.name)
    return (
        f"{name} finished {abs(gap)} {'ahead of' if gap > 0 else 'behind'} {others}. "
        f"The biggest difference was {cause}, worth {counted(abs(step), 'point')}."
    )


def verdict(story: AnyStory, view: AnyView, seat: int) -> str:
    """One account only, since two would name different causes. The average cannot explain a good loss."""
    review = story.reviews[seat]
    if seat in story.winners or review.margin < 0:
        return review.summary
    return comparison(story, view, seat, best_rival(story, view, seat))


def _called(story: AnyStory, view: AnyView, seat: int) -> str:
    if view.has_teams:
        return team_name(view.teams, seat)
    return "you" if seat == story.reader else view.setup.seats[seat].name
