"""Messages that ask for one choice among buttons."""

from collections.abc import Sequence

from tgbot.game.lobby import Character
from tgbot.screens import lobby
from tgbot.screens.buttons import Verb
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen, in_rows, key, keyboard
from tgbot.screens.words import Words, joined, lines


def opponents(words: Words) -> Screen:
    names = {character: words.plain(f"character-{character}") for character in Character}
    each = [key(name, Verb.SOLO, 1 << bit) for bit, name in enumerate(names.values())]
    everyone = key(words.plain("button-all-three"), Verb.SOLO, (1 << len(Character)) - 1)
    about = [words(f"about-{character}", name=name) for character, name in names.items()]
    return Screen(lines(words("opponents"), *about), keyboard(each, [everyone]))


def unseat(scene: Scene, people: Sequence[int]) -> Screen:
    keys = [key(scene.name(scene.place_of(p)), Verb.UNSEAT, scene.table, p) for p in people]
    return Screen(scene.words("unseat-whom"), keyboard(*in_rows(keys, 3)), silent=True)


def confirm_end(words: Words, table: int) -> Screen:
    end = key(words.plain("button-end"), Verb.END, table, style="danger")
    return Screen(words("confirm-end"), keyboard([end]), silent=True)


def quit_which(words: Words, scenes: Sequence[Scene]) -> Screen:
    rows = [[key(scene.title, Verb.LEAVE, scene.table)] for scene in scenes]
    return Screen(words("quit-which"), keyboard(*rows))


def invitation(scene: Scene) -> Screen:
    """For those who asked to join by command, and so cannot be handed a link by a tap."""
    names = joined(", ", (scene.mention(scene.place_of(p)) for p in scene.lobby.waiting))
    return Screen(scene.words("invitation", names=names), keyboard([lobby.open_the_bot(scene)]))


def forget(words: Words, person: int) -> Screen:
    erase = key(words.plain("button-forget"), Verb.FORGET, person, True, style="danger")
    keep = key(words.plain("button-keep-me"), Verb.FORGET, person, False)
    return Screen(words("forget"), keyboard([erase, keep]))
