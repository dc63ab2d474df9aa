"""One call of a hook through pluggy's own loop, in which each plugin can fail alone."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pluggy

from orlop._plugins.hookspecs import Hooks


class WrappersOnly(pluggy.PluginManager):
    """A plugin manager that registers only plugins' hook wrappers.

    Their other hook functions are passed to each `call`, already guarded against failure.
    """

    def __init__(self) -> None:
        super().__init__("orlop")
        self.add_hookspecs(Hooks)

    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        options = super().parse_hookimpl_opts(plugin, name)
        wraps = options and (options.get("wrapper") or options.get("hookwrapper"))
        return options if wraps else None

    def call(
        self,
        hook: str,
        functions: Sequence[Callable[[], object]],
        given: Mapping[str, object],
        note_failure: Callable[[str, Exception], object],
    ) -> Any:
        """The functions' results, through the wrappers. One that fails is noted and dropped."""
        while True:
            try:
                caller = getattr(self.hook, hook)
                results = caller.call_extra(functions, given)
                if not (isinstance(results, list) or caller.spec.opts["firstresult"]):
                    raise TypeError("a wrapper must return the list of results")
                return results
            except Exception as error:
                if (plugin := self._failed_wrapper(hook, error, functions)) is None:
                    raise
                note_failure(plugin, error)
                self.unregister(name=plugin)

    def names(self, hook: str) -> list[str]:
        return [each.plugin_name for each in getattr(self.hook, hook).get_hookimpls()]

    def _failed_wrapper(
        self, hook: str, error: Exception, functions: Sequence[Callable[[], object]]
    ) -> str | None:
        """The wrapper that an error began in, or None if it only passed through."""
        wrappers = getattr(self.hook, hook).get_hookimpls()
        owners: dict[object, str | None] = {each.__code__: None for each in functions}
        owners |= {getattr(each.function, "__code__", None): each.plugin_name for each in wrappers}
        frames = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
        # If a wrapper never yields, or returns nothing, no frame is the wrapper's.
        outermost = wrappers[-1].plugin_name if wrappers else None
        return next((owners[code] for code in reversed(frames) if code in owners), outermost)
