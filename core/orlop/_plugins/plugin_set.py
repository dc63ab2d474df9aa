"""Calling plugins through pluggy, so that a broken one is named and the rest go on."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar

import pluggy

from orlop._base import InputError, OrlopError, suggest
from orlop._plugins.hookspecs import Hooks
from orlop._plugins.packages import Package
from orlop._plugins.plugin_calls import WrappersOnly

T = TypeVar("T")


class PluginSet:
    """The plugins in use, and the problems that they have had."""

    def __init__(self, plugins: Iterable[object], installed: bool) -> None:
        self.problems: list[str] = []
        self._manager = pluggy.PluginManager("orlop")
        self._manager.add_hookspecs(Hooks)
        self._wrappers = WrappersOnly()
        self._installed: set[str] = set()
        if installed:
            self._load_entry_points()
        for plugin in plugins:
            self._register(plugin, None)

    def note_missing_rulesets(self, rulesets: Collection[str]) -> None:
        """Note each installed `Package` whose ruleset is not among these."""
        for name, plugin in self._manager.list_name_plugin():
            if (
                name in self._installed
                and isinstance(plugin, Package)
                and plugin.ruleset not in rulesets
            ):
                unknown = InputError(f"'{plugin.ruleset}'.{suggest(plugin.ruleset, rulesets)}")
                self.note_failure(name, "is for a ruleset that is not installed", unknown)

    def offers(
        self, hook: str, unpack: Callable[[Any], Iterable[T]], **given: str
    ) -> Iterator[tuple[str, T]]:
        """What the plugins offer, each thing with its plugin's name, the earliest first."""
        plugin_of: dict[int, tuple[str, object]] = {}

        def ask(impl: pluggy.HookImpl) -> object:
            try:
                offer: Any = impl.function(*map(given.get, impl.argnames)) or ()
                offer = dict(offer) if isinstance(offer, Mapping) else list(offer)
            except Exception as error:
                self.note_failure(impl.plugin_name, f"failed in {hook}", error)
                return None
            plugin_of[id(offer)] = impl.plugin_name, offer
            return offer or None

        offers = self._call(hook, ask, given)
        wrapper = next(reversed(self._wrappers.names(hook)), "")
        for offer in reversed(offers or ()):
            plugin = plugin_of[id(offer)][0] if id(offer) in plugin_of else wrapper
            try:
                things = list(unpack(offer))
            except Exception as error:
                self.note_failure(plugin, f"failed in {hook}", error)
            else:
                yield from ((plugin, thing) for thing in things)

    def first(self, hook: str, **given: object) -> Any:
        """The first answer that is not None, asking the latest plugin first.

        An `OrlopError` is a fault in the user's input, so it is passed on. A plugin's crash is
        raised only if no other plugin answers.
        """
        crashes: list[tuple[str, Exception]] = []

        def ask(impl: pluggy.HookImpl) -> object:
            try:
                return impl.function(*map(given.get, impl.argnames))
            except OrlopError:
                raise
            except Exception as error:
                crashes.append(
                    (self.note_failure(impl.plugin_name, f"failed in {hook}", error), error)
                )
                return None

        if (answer := self._call(hook, ask, given)) is None and crashes:
            problem, cause = crashes[-1]
            raise InputError(problem) from cause
        return answer

    def _call(
        self, hook: str, ask: Callable[[pluggy.HookImpl], object], given: Mapping[str, object]
    ) -> Any:
        def asking(impl: pluggy.HookImpl) -> Callable[[], object]:
            return lambda: ask(impl)

        impls = getattr(self._manager.hook, hook).get_hookimpls()
        plain = [asking(each) for each in impls if not (each.wrapper or each.hookwrapper)]
        return self._wrappers.call(
            hook,
            plain,
            given,
            lambda name, error: self.note_failure(name, f"failed in {hook}", error),
        )

    def by_id(
        self, what: str, offers: Iterable[tuple[str, T]], key: Callable[[T], str]
    ) -> dict[str, tuple[str, T]]:
        """Each thing and its plugin, by the thing's id. Of two with one id, the first is kept."""
        found: dict[str, tuple[str, T]] = {}
        for plugin, thing in offers:
            first, kept = found.setdefault(key(thing), (plugin, thing))
            if kept is not thing:
                clash = InputError(f"'{first}' has a {what} called '{key(thing)}' already.")
                self.note_failure(plugin, f"offers a {what} that is left out", clash)
        return dict(sorted(found.items()))

    def note_failure(self, plugin: str, what: str, error: Exception) -> str:
        """Add an installed plugin's fault to `problems`, and give its message.

        The fault of a plugin that was passed in is raised instead, since the caller can mend it.
        """
        if plugin not in self._installed:
            raise error
        cause = error if isinstance(error, OrlopError) else f"{type(error).__name__}: {error}"
        problem = f"The plugin '{plugin}' {what}: {cause}"
        if problem not in self.problems:
            self.problems.append(problem)
        return problem

    def _load_entry_points(self) -> None:
        from importlib.metadata import EntryPoint, entry_points

        def precedence(entry: EntryPoint) -> tuple[bool, str]:
            return not (entry.dist and entry.dist.name == "orlop"), entry.name

        for entry in sorted(entry_points(group="orlop"), key=precedence):
            self._installed.add(entry.name)
            try:
                self._register(entry.load(), entry.name)
            except Exception as error:
                self.note_failure(entry.name, "could not be loaded", error)

    def _register(self, plugin: object, name: str | None) -> None:
        known = [hook for hook in vars(Hooks) if hook.startswith("orlop_")]
        try:
            self._manager.register(plugin, name)
            hooks = [caller.name for caller in self._manager.get_hookcallers(plugin) or ()]
            for hook in sorted({*hooks} - {*known}):
                raise InputError(f"There is no hook called '{hook}'.{suggest(hook, known)}")
            if not hooks:
                raise InputError("It has no hooks. Mark each with @orlop.hookimpl.")
            self._wrappers.register(plugin, name)
        except (InputError, pluggy.PluginValidationError) as error:
            if self._manager.is_registered(plugin):
                self._manager.unregister(plugin)
            raise InputError(str(error)) from None
