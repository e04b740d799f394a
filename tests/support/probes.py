"""The requests with which the leader finds out whether it can hear."""

from collections import Counter

PROBES = ("getWebhookInfo", "getMyCommands")


def without_probes(counts):
    """Return the counts of the other requests. Probes come by real time, whatever people do."""
    return Counter({method: count for method, count in counts.items() if method not in PROBES})
