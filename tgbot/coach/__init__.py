"""The coach: what each choice was worth, judged by the two-player equilibrium."""
