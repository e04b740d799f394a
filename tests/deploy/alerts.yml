# For `promtool test rules`. Each case lists every alert that fires, so the rest must be quiet.
rule_files: [../../deploy/alerts.yml]

tests:
  - name: a healthy pair is quiet through a handover, a blip and a stray 429
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender{instance="a"}', values: 1x9 0x20}
      - {series: 'bluffburn_is_sender{instance="b"}', values: 0x10 1x19}
      - {series: 'bluffburn_updates_total{outcome="unavailable"}', values: 0x9 3x20}
      - {series: 'bluffburn_updates_total{outcome="fault"}', values: 2x30}
      - {series: bluffburn_deaf, values: 0x9 1 0x19}
      - {series: bluffburn_outbox_age_seconds, values: 60x30}
      - {series: bluffburn_flood_waits_total, values: 0x9 1x20}
      - {series: bluffburn_budget_per_second, values: 30x30}
      - {series: 'bluffburn_demand_per_second{urgency="clock"}', values: 20x9 28x5 20x15}
      - {series: 'bluffburn_demand_per_second{urgency="tidy"}', values: 40x30}
      - {series: bluffburn_waiting_tables, values: 0x9 3x5 0x15}
      - {series: 'bluffburn_update_seconds_bucket{le="0.05"}', values: 0+999x30}
      - {series: 'bluffburn_update_seconds_bucket{le="1"}', values: 0+1000x30}
      - {series: 'bluffburn_update_seconds_bucket{le="+Inf"}', values: 0+1000x30}
    promql_expr_test:
      - expr: 'count by (alertname) (count_over_time(ALERTS{alertstate="firing"}[30m]))'
        eval_time: 30m
        exp_samples: []

  - name: every replica is gone
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x4 stale}
    promql_expr_test:
      - expr: &firing 'count by (alertname) (ALERTS{alertstate="firing"})'
        eval_time: 10m
        exp_samples: [{labels: '{alertname="BluffburnDown"}', value: 1}]

  - name: nobody sends
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 0x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: [{labels: '{alertname="BluffburnNotOneSender"}', value: 1}]

  - name: two send
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender{instance="a"}', values: 1x10}
      - {series: 'bluffburn_is_sender{instance="b"}', values: 1x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: [{labels: '{alertname="BluffburnNotOneSender"}', value: 1}]

  - name: the leader has been deaf for under two minutes
    interval: 15s
    input_series:
      - {series: 'bluffburn_is_sender{instance="a"}', values: 1x20}
      - {series: 'bluffburn_is_sender{instance="b"}', values: 0x20}
      - {series: 'bluffburn_deaf{instance="a"}', values: 0 1x19}
      - {series: 'bluffburn_deaf{instance="b"}', values: 0x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="BluffburnDeaf"}', value: 1}]

  - name: updates keep being put off
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x40}
      - {series: 'bluffburn_updates_total{outcome="unavailable"}', values: 0+5x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="BluffburnUpdatesPutOff"}', value: 1}]

  - name: the outbox does not move
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x40}
      - {series: 'bluffburn_outbox_age_seconds', values: 0+60x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="BluffburnOutboxStuck"}', value: 1}]

  - name: 429s keep coming
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x40}
      - {series: 'bluffburn_flood_waits_total', values: 0+3x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: [{labels: '{alertname="BluffburnFloodWaits"}', value: 1}]

  - name: a tenth of updates are slow
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x40}
      - {series: 'bluffburn_update_seconds_bucket{le="0.5"}', values: 0+90x20}
      - {series: 'bluffburn_update_seconds_bucket{le="1"}', values: 0+100x20}
      - {series: 'bluffburn_update_seconds_bucket{le="+Inf"}', values: 0+100x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: [{labels: '{alertname="BluffburnSlowTaps"}', value: 1}]

  - name: one update trips a bug
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x40}
      - {series: 'bluffburn_updates_total{outcome="fault"}', values: 0x4 1x5}
    promql_expr_test:
      - expr: *firing
        eval_time: 6m
        exp_samples: [{labels: '{alertname="BluffburnFaults"}', value: 1}]

  - name: the first message is parked
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x40}
      - {series: 'bluffburn_parked_total{what="message"}', values: _x5 1x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 6m
        exp_samples: [{labels: '{alertname="BluffburnParked"}', value: 1}]

  - name: a later one is parked
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x40}
      - {series: 'bluffburn_parked_total{what="message"}', values: 1x24 2x5}
    promql_expr_test:
      - expr: *firing
        eval_time: 26m
        exp_samples: [{labels: '{alertname="BluffburnParked"}', value: 1}]

  - name: an old parking is forgotten
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x40}
      - {series: 'bluffburn_parked_total{what="message"}', values: _x5 1x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 25m
        exp_samples: []

  - name: play nears the budget, which only the sender reports
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender{instance="a"}', values: 1x20}
      - {series: 'bluffburn_budget_per_second{instance="a"}', values: 30x20}
      - {series: 'bluffburn_budget_per_second{instance="b"}', values: 0x20}
      - {series: 'bluffburn_demand_per_second{instance="a",urgency="clock"}', values: 12x20}
      - {series: 'bluffburn_demand_per_second{instance="a",urgency="story"}', values: 6x20}
      - {series: 'bluffburn_demand_per_second{instance="a",urgency="untimed"}', values: 4x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 16m
        exp_samples: [{labels: '{alertname="BluffburnNearlyFull"}', value: 1}]

  - name: a bot with no limit is never full
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x20}
      - {series: bluffburn_budget_per_second, values: 0x20}
      - {series: 'bluffburn_demand_per_second{urgency="clock"}', values: 500x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 16m
        exp_samples: []

  - name: tables keep waiting
    interval: 1m
    input_series:
      - {series: 'bluffburn_is_sender', values: 1x20}
      - {series: bluffburn_waiting_tables, values: 1x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 11m
        exp_samples: [{labels: '{alertname="BluffburnTablesWaiting"}', value: 1}]
