"""A running mean of a policy's weights."""

from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import Tensors


class Average:
    """Where self-play circles an equilibrium instead of settling on it, the mean lies much nearer
    to it than any one policy does."""

    def __init__(self) -> None:
        self.policy: Mlp | None = None

    def add(self, policy: Mlp, share: float) -> None:
        if self.policy is not None and share < 1:
            olds = self.policy.tensors("")
            for name, new in policy.tensors("").items():
                new += (1 - share) * (olds.get(name, new) - new)
        self.policy = policy

    def state(self) -> Tensors:
        return {} if self.policy is None else self.policy.tensors("average")

    def restore(self, tensors: Tensors, like: Mlp) -> None:
        self.policy = (
            like.with_tensors(tensors, "average") if "average.0.weight" in tensors else None
        )
