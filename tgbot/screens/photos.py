"""The pictures that a screen can carry. Pillow is loaded only when the first is drawn."""

from dataclasses import dataclass, field

from tgbot.game.dice import Dice


@dataclass(frozen=True, slots=True)
class OpenedBox:
    """Five dice, lying in the box."""

    dice: Dice = field(repr=False)

    def __call__(self) -> bytes:
        from tgbot.screens import pictures

        return pictures.opened_box(self.dice)


def box_lid() -> bytes:
    """Draw the ranking of the hands, as the lid shows it."""
    from tgbot.screens import pictures

    return pictures.box_lid()
