"""The pack's schema and data, and the record that the rules read."""
