"""Our own judgements of what is good. The rules never use them."""
