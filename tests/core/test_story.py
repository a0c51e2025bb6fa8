from hypothesis import given
from hypothesis import strategies as st

from hotw_qt.core.story.review import rounded_to_total


@given(st.lists(st.floats(-500, 500), min_size=1, max_size=7))
def test_rounded_parts_add_up_and_stay_near_their_own_values(parts):
    whole = rounded_to_total(parts, round(sum(parts)))
    assert sum(whole) == round(sum(parts))
    assert all(abs(rounded - part) < 1.5 for rounded, part in zip(whole, parts, strict=True))
