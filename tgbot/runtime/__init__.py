"""What any part of a running process needs: clocks, metrics, and starting and stopping."""
