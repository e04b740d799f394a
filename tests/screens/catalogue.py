"""A catalogue as Fluent parses it, and what each of its entries can come to."""

from functools import cache
from itertools import product

from fluent.syntax import ast, parse, visitor

from tgbot.game.hands import HANDS_BY_FACES
from tgbot.words import phrases
from tgbot.words.catalogue import CATALOGUES, words_in

COUNTS = ("count", "strikes", "turns", "minutes")
ONE_OF_EACH_PLURAL = (0, 1, 2, 3, 5, 11, 100)


def source(language):
    return (CATALOGUES / f"{language}.ftl").read_text(encoding="utf-8")


@cache
def parsed(language):
    return parse(source(language)).body


@cache
def entries(language):
    return {entry.id.name: entry for entry in parsed(language) if isinstance(entry, ast.Message)}


def nodes(entry, kind):
    found = []

    class Finder(visitor.Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Finder().visit(entry)
    return found


@cache
def variables(language, key):
    return {reference.id.name for reference in nodes(entries(language)[key], ast.VariableReference)}


def longest_call(words):
    return max(HANDS_BY_FACES, key=lambda hand: len(phrases.hand(words, hand)))


@cache
def wordings(language, key, /, **values):
    """The entry in each of its plural forms. A variable that is not given is a 7."""
    choices = {
        name: ONE_OF_EACH_PLURAL if name in COUNTS and name not in values else [values.get(name, 7)]
        for name in variables(language, key)
    }
    return {
        words_in(language).plain(key, **dict(zip(choices, chosen, strict=True)))
        for chosen in product(*choices.values())
    }
