"""Games as Minari datasets, for offline learning."""
