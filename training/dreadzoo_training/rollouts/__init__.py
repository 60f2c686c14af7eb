"""Playing many games with a network, and turning its decisions into minibatches."""
