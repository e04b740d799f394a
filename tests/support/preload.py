"""What each replica would otherwise load for itself, loaded once before they are forked."""

import gc
from importlib import import_module

from tgbot.screens.words import LANGUAGES, words_in

for module in "pytest", "uvloop", "db.models", "tgbot.process", "tgbot.screens.pictures":
    import_module(module)
for language in LANGUAGES:
    words_in(language)
gc.freeze()
