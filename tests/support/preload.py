"""What each replica would otherwise load for itself, loaded once before they are forked."""

import gc
from importlib import import_module

from tgbot.words.catalogue import LANGUAGES, words_in

for module in "pytest", "uvloop", "db.models", "tgbot.runtime.process", "tgbot.words.pictures":
    import_module(module)
for language in LANGUAGES:
    words_in(language)
gc.freeze()
