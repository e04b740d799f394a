"""What a tap costs: real games through the webhook, against this tree and an earlier one."""
