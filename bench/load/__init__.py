"""The load benchmark: real games through the webhook, against our bot and the baseline."""
