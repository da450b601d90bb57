"""Many matches at once: tournaments, sweeps, tuning and reports."""
