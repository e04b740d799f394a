"""How updates arrive: the webhook or polling, beside health and metrics."""
