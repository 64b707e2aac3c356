from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from zine.press.galley import Galley, Slug
from zine.press.pasteup import paste_up

PAPER, MARGIN = 1000, 50


def galley(rng, keeps):
    slugs, y = [], MARGIN
    for _ in range(rng.randint(1, 4)):
        columns = rng.randint(1, 3)
        for _ in range(rng.choice([1, 2, 9, 150])):
            y += rng.choice([0, 0, 12])
            height = rng.choice([17, 17, 17, 34, 120])
            slugs.append(Slug(y, y + height, columns, 200, keep_with_next=rng.random() < keeps))
            y += height
    return Galley(MARGIN, MARGIN, y, slugs, {}, [], [], {}, b"")


@settings(max_examples=200)
@given(st.randoms(use_true_random=True), st.sampled_from([0, 0.1, 1]))
def test_every_slug_is_placed_once_in_sequence_and_nothing_collides(rng, keeps):
    galleys = [galley(rng, keeps) for _ in range(rng.randint(1, 5))]
    pages = paste_up(galleys, PAPER)
    placed = [(c.galley, n) for page in pages for c in page for n in range(c.first, c.last + 1)]
    assert placed == [(g, n) for g, each in enumerate(galleys) for n in range(len(each.slugs))]
    for page in pages:
        spans = []
        for index, first, last, x, y in page:
            slugs = galleys[index].slugs
            spans.append((x, y, y + slugs[last].bottom - slugs[first].top))
            if keeps == 0.1 and last == page[-1].last < len(slugs) - 1 and index == page[-1].galley:
                assert not slugs[last].keep_with_next
        lowest = max(bottom for _, _, bottom in spans)
        assert lowest <= PAPER - MARGIN + 0.1
        if not keeps and page is not pages[-1]:
            assert lowest > PAPER - MARGIN - 120 - 12
        for (x1, _, bottom), (x2, top, _) in combinations(spans, 2):
            assert x1 != x2 or bottom <= top + 0.01


def test_a_plate_waits_for_the_next_page_and_text_fills_the_gap():
    def placed(lines_before, lines_after):
        heights = [100] * lines_before + [700] + [100] * lines_after
        tops = [MARGIN + sum(heights[:n]) for n in range(len(heights))]
        slugs = [Slug(y, y + h, 1, 0, plate=h == 700) for y, h in zip(tops, heights, strict=True)]
        pages = paste_up([Galley(MARGIN, MARGIN, 0, slugs, {}, [], [], {}, b"")], PAPER)
        return [[(c.first, c.last, c.y) for c in page] for page in pages]

    assert placed(1, 1) == [[(0, 0, 50), (1, 1, 150), (2, 2, 850)]]
    assert placed(4, 1) == [[(0, 3, 50), (5, 5, 450)], [(4, 4, 50)]]
    assert placed(4, 7) == [[(0, 3, 50), (5, 9, 450)], [(4, 4, 50), (10, 10, 762)], [(11, 11, 50)]]
