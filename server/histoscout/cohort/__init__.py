"""Many slides: running them, resuming, the report, and bags of patches."""
