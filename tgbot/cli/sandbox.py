"""`bluffburn sandbox`."""


def sandbox() -> None:
    """Play in your browser, against a stand-in for Telegram. Needs no token and no network."""
    from tgbot.process import one_line_failures, run_until_stopped
    from tgbot.sandbox.launch import run_sandbox
    from tgbot.settings import given_settings, load_settings

    of_the_real_bot = dict.fromkeys(
        ("database_url", "webhook_url", "webhook_secret", "telegram_api_url", "allowed_chats")
    )
    with one_line_failures():
        quiet = {} if "log_level" in given_settings() else {"log_level": "WARNING"}
        settings = load_settings(bot_token="123456:SANDBOX", **of_the_real_bot, **quiet)
    run_until_stopped(settings, lambda: run_sandbox(settings))
