"""What Prometheus can see. No label holds an id or anything that a person wrote."""

from prometheus_client import Counter, Gauge, Histogram, Info

from tgbot import VERSION

Info("bluffburn_build", "The version that runs.").info({"version": VERSION})

TAPS = Counter("bluffburn_taps", "Button presses taken.")
UPDATES = Counter("bluffburn_updates", "Updates, by what became of them.", ["outcome"])
UPDATE_SECONDS = Histogram(
    "bluffburn_update_seconds",
    "Time from reading an update to having its answer.",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)

REQUESTS = Counter("bluffburn_requests", "Requests to the Bot API.", ["method", "outcome"])
FLOOD_WAITS = Counter("bluffburn_flood_waits", "Requests that Telegram answered with 429.")
PARKED = Counter("bluffburn_parked", "Messages and deadlines set aside after faults.", ["what"])

OUTBOX_DEPTH = Gauge("bluffburn_outbox_depth", "Messages waiting to be sent or edited.")
OUTBOX_AGE_SECONDS = Gauge("bluffburn_outbox_age_seconds", "How long the oldest has waited.")
LIVE_TABLES = Gauge("bluffburn_live_tables", "Lobbies and games in play.")
IS_SENDER = Gauge("bluffburn_is_sender", "1 on the replica that sends, 0 on the others.")
DEAF = Gauge("bluffburn_deaf", "1 while taps may not reach the bot, and clocks are held.")
BUDGET = Gauge("bluffburn_budget_per_second", "Requests a second that may be made; 0 is no limit.")
DEMAND = Gauge("bluffburn_demand_per_second", "Requests a second that are wanted.", ["urgency"])
WAITING_TABLES = Gauge("bluffburn_waiting_tables", "Tables that wait for room to start.")
OPEN_PAGES = Gauge("bluffburn_open_pages", "Pages of the live table that are polling this replica.")


def reset_leaders_gauges() -> None:
    """Zero what only the leader measures, so that a sum over replicas stays right."""
    DEMAND.clear()
    for gauge in OUTBOX_DEPTH, OUTBOX_AGE_SECONDS, LIVE_TABLES, IS_SENDER, BUDGET, WAITING_TABLES:
        gauge.set(0)
