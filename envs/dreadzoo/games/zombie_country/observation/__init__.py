"""The facts that one seat observes."""
