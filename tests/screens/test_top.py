"""/top fits one message."""

import pytest

from tgbot.chat.records import stats_screens as statistics
from tgbot.outbox.screen import MAX_TEXT, visible_length
from tgbot.records import reads
from tgbot.records.career import Career
from tgbot.records.ranking import Standing
from tgbot.records.tally import Tally
from tgbot.words.catalogue import LANGUAGES, words_in


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_list_full_of_the_longest_names_fits(language):
    words, ten = words_in(language), range(1, 11)
    people = {person: (chr(0x1F400 + person) * 64, person) for person in ten}
    ranked = [Standing(person, person, Career(Tally(games=5000, titles=1000))) for person in ten]
    lists = dict.fromkeys(("top-all-time", "top-month", "top-last-month", "top-computers"), ranked)
    readers = [reads.Standing(person, person, reads.Score(5000, 9000)) for person in ten[:5]]
    screen = statistics.top(words, lists, people, {}, dict.fromkeys(ten, 100), readers)
    assert 0.8 * MAX_TEXT < visible_length(words.directed(screen.text)) <= MAX_TEXT
