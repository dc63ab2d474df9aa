"""Any scenario, under any rules, as a PettingZoo environment."""

from orlop_apps.extras import require

require("gym", "pettingzoo", "The PettingZoo environment")

from orlop_apps.gym.environment import Environment, env  # noqa: E402

__all__ = ["Environment", "env"]
