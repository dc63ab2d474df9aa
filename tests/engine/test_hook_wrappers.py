"""Plugins that wrap the other plugins' hooks."""

import pytest

import orlop
from orlop import Registry
from orlop._plugins.plugin_set import PluginSet


class WithoutRaking:
    @orlop.hookimpl(wrapper=True)
    def orlop_rules(self, ruleset):
        offers = yield
        kept = [[each for each in offer if "raking" not in str(each)] for offer in offers]
        return [*kept, [orlop.Rule("extra", ruleset)]]


def rules_of(registry):
    return registry.rules(registry.ruleset("ship-of-the-line"))


def test_a_wrapper_can_take_from_and_add_to_what_the_others_offer():
    usual, wrapped = rules_of(Registry()), rules_of(Registry([WithoutRaking()]))
    assert set(usual) ^ set(wrapped) == {"raking", "extra"}


def test_a_wrapper_sees_the_first_result_of_a_loader():
    loaded = []

    class Listener:
        @orlop.hookimpl(hookwrapper=True)
        def orlop_load_rules(self):
            outcome = yield
            loaded.extend(rule.id for rule in outcome.get_result().rules)

    Registry([Listener()]).load_rules(orlop.Source("a.rules", "rule a:\n    for ship-of-the-line"))
    assert loaded == ["a"]


class Broken:
    @orlop.hookimpl(wrapper=True)
    def orlop_rules(self):
        yield
        raise OSError("adrift")

    @orlop.hookimpl
    def orlop_load_rules(self, source):
        if source.name == "odd.rules":
            raise KeyError("foul")


@pytest.fixture
def installing(monkeypatch):
    """Has a registry find a plugin among the installed ones."""

    def install(plugin, alone=False):
        usual = PluginSet._load_entry_points

        def load(self):
            if not alone:
                usual(self)
            self._installed.add("broken")
            self._register(plugin, "broken")

        monkeypatch.setattr(PluginSet, "_load_entry_points", load)
        return Registry()

    return install


def test_a_broken_wrapper_is_named_and_the_rest_go_on(installing):
    registry = installing(Broken())
    assert "raking" in rules_of(registry)
    assert registry.problems == ["The plugin 'broken' failed in orlop_rules: OSError: adrift"]


def test_a_wrapper_that_returns_nothing_is_named(installing):
    class Forgetful:
        @orlop.hookimpl(wrapper=True)
        def orlop_rules(self):
            yield

    registry = installing(Forgetful())
    assert "raking" in rules_of(registry)
    assert "must return the list" in registry.problems[0]


def test_a_broken_wrapper_that_was_passed_in_raises():
    with pytest.raises(OSError, match="adrift"):
        rules_of(Registry([Broken()]))


def test_a_loaders_crash_is_reported_as_itself(installing):
    with pytest.raises(orlop.InputError, match=r"'broken' failed in orlop_load_rules: KeyError"):
        installing(Broken(), alone=True).load_rules(orlop.Source("odd.rules", ""))
