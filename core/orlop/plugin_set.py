"""Calling plugins through pluggy, so that a broken one is named and the rest go on."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

import pluggy

from orlop.errors import InputError, OrlopError, suggest
from orlop.hookspecs import Hooks
from orlop.packages import Package


class PluginSet:
    def __init__(self, plugins: Iterable[object], installed: bool) -> None:
        self.problems: list[str] = []
        self._manager = pluggy.PluginManager("orlop")
        self._manager.add_hookspecs(Hooks)
        self._installed: set[str] = set()
        if installed:
            self._load_entry_points()
        for plugin in plugins:
            self._register(plugin, None)

    def note_strays(self, rulesets: Collection[str]) -> None:
        for name, plugin in self._manager.list_name_plugin():
            if (
                name in self._installed
                and isinstance(plugin, Package)
                and plugin.ruleset not in rulesets
            ):
                unknown = InputError(f"'{plugin.ruleset}'.{suggest(plugin.ruleset, rulesets)}")
                self.excuse(name, "is for a ruleset that is not installed", unknown)

    def offers(
        self, hook: str, unpack: Callable[[Any], Iterable[Any]], **given: str
    ) -> Iterator[tuple[str, Any]]:
        """What each plugin offers, with its name. Each is asked alone, in case it is broken."""
        for impl in getattr(self._manager.hook, hook).get_hookimpls():
            try:
                offer = impl.function(*map(given.get, impl.argnames))
                things = list(unpack(offer)) if offer else []
            except Exception as error:
                self.excuse(impl.plugin_name, f"failed in {hook}", error)
            else:
                yield from ((impl.plugin_name, thing) for thing in things)

    def first(self, hook: str, **given: object) -> Any:
        """The first answer, from the latest plugin back. An OrlopError is the user's to mend."""
        for impl in reversed(getattr(self._manager.hook, hook).get_hookimpls()):
            try:
                if (answer := impl.function(*map(given.get, impl.argnames))) is not None:
                    return answer
            except OrlopError:
                raise
            except Exception as error:
                self.excuse(impl.plugin_name, f"failed in {hook}", error)
        return None

    def by_id(
        self, what: str, offers: Iterable[tuple[str, Any]], key: Callable[[Any], str]
    ) -> dict[str, tuple[str, Any]]:
        found: dict[str, tuple[str, Any]] = {}
        for plugin, thing in offers:
            first, kept = found.setdefault(key(thing), (plugin, thing))
            if kept is not thing:
                clash = InputError(f"'{first}' has a {what} called '{key(thing)}' already.")
                self.excuse(plugin, f"offers a {what} that is left out", clash)
        return dict(sorted(found.items()))

    def excuse(self, plugin: str, what: str, error: Exception) -> str:
        """Note an installed plugin's fault. One that was passed in is the caller's own to mend."""
        if plugin not in self._installed:
            raise error
        problem = f"The plugin '{plugin}' {what}: {error}"
        if problem not in self.problems:
            self.problems.append(problem)
        return problem

    def _load_entry_points(self) -> None:
        from importlib.metadata import entry_points

        def precedence(entry: Any) -> tuple[bool, str]:
            return not (entry.dist and entry.dist.name == "orlop"), entry.name

        for entry in sorted(entry_points(group="orlop"), key=precedence):
            self._installed.add(entry.name)
            try:
                self._register(entry.load(), entry.name)
            except Exception as error:
                self.excuse(entry.name, "could not be loaded", error)

    def _register(self, plugin: object, name: str | None) -> None:
        known = [hook for hook in vars(Hooks) if hook.startswith("orlop_")]
        try:
            self._manager.register(plugin, name)
            hooks = [caller.name for caller in self._manager.get_hookcallers(plugin) or ()]
            for hook in sorted({*hooks} - {*known}):
                raise InputError(f"There is no hook called '{hook}'.{suggest(hook, known)}")
            if not hooks:
                raise InputError("It has no hooks. Mark each with @orlop.hookimpl.")
        except (InputError, pluggy.PluginValidationError) as error:
            if self._manager.is_registered(plugin):
                self._manager.unregister(plugin)
            raise InputError(str(error)) from None
