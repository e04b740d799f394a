# For one bot, with any number of replicas. docs/operations/monitoring.md has each one's remedy.
groups:
  - name: bluffburn
    rules:
      - alert: BluffburnDown
        expr: absent(bluffburn_is_sender)
        for: 2m
        labels: {severity: critical}
        annotations: {summary: No replica answers.}

      - alert: BluffburnNotOneSender
        expr: sum(bluffburn_is_sender) != 1
        for: 2m
        labels: {severity: critical}
        annotations: {summary: Exactly one replica should be sending.}

      - alert: BluffburnDeaf
        expr: max(bluffburn_deaf) == 1
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "Taps may not reach the bot, so clocks are held."}

      - alert: BluffburnUpdatesPutOff
        expr: sum(rate(bluffburn_updates_total{outcome="unavailable"}[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: Updates cannot be stored.}

      - alert: BluffburnOutboxStuck
        expr: max(bluffburn_outbox_age_seconds) > 120
        for: 5m
        labels: {severity: critical}
        annotations: {summary: Messages wait over two minutes.}

      # These three urgencies are play, and new games wait once it takes 75%. A budget of 0 is none.
      - alert: BluffburnNearlyFull
        expr: >-
          sum(bluffburn_demand_per_second{urgency=~"clock|story|untimed"})
          / (max(bluffburn_budget_per_second) > 0) > 0.7
        for: 15m
        labels: {severity: warning}
        annotations: {summary: Play takes over 70% of what Telegram allows.}

      - alert: BluffburnTablesWaiting
        expr: sum(bluffburn_waiting_tables) > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: New games wait for room to start.}

      - alert: BluffburnFloodWaits
        expr: sum(increase(bluffburn_flood_waits_total[5m])) > 5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: Telegram keeps answering 429.}

      - alert: BluffburnSlowTaps
        expr: histogram_quantile(0.99, sum by (le) (rate(bluffburn_update_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: One update in a hundred takes over half a second.}

      - alert: BluffburnFaults
        expr: sum(increase(bluffburn_updates_total{outcome="fault"}[15m])) > 0
        labels: {severity: warning}
        annotations: {summary: An update tripped a bug.}

      # The series is born at 1, which increase() does not count.
      - alert: BluffburnParked
        expr: >-
          sum(increase(bluffburn_parked_total[15m]) > 0
          or (bluffburn_parked_total > 0 unless bluffburn_parked_total offset 15m)) > 0
        labels: {severity: warning}
        annotations: {summary: A message or deadline was set aside.}
