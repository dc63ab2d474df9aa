"""How installed packages offer rulesets, rules, scenarios and players.

The hook specifications, the calls through pluggy that let one plugin fail alone, and `Package`,
which answers the hooks from a folder of files.
"""

from orlop._plugins.hookspecs import RulesetLoaders, hookimpl
from orlop._plugins.packages import Package
from orlop._plugins.plugin_set import PluginSet

__all__ = ["Package", "PluginSet", "RulesetLoaders", "hookimpl"]
