"""Any scenario, under any rules, as a PettingZoo environment for reinforcement learning.

Start with `env` in `environment`. `encoding` turns a side's view into numbers, and `pickling` lets
an environment be copied to another process.
"""

from orlop_apps.extras import require

require("gym", "pettingzoo", "The PettingZoo environment")

from orlop_apps.gym.environment import Environment, env  # noqa: E402

__all__ = ["Environment", "env"]
