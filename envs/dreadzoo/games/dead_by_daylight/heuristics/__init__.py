"""Our own judgements of what is good. The rules and the observed facts never use them."""
