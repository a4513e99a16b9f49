"""The example plug-ins, and rules that a test makes up."""

from firecon import HouseRule
from firecon.core.rules.plugins import load_plugin
from tests.paths import EXAMPLES


def path_of(name):
    return EXAMPLES / f"{name}.py"


def example(name):
    """Its rule, loaded as `--plugin` loads it."""
    [rule] = load_plugin(path_of(name))
    return rule()


def made_up(name, **hooks):
    """A rule whose hooks are these functions, which take no `self`."""
    methods = {hook: staticmethod(answer) for hook, answer in hooks.items()}
    return type("MadeUp", (HouseRule,), {"name": name, "__module__": __name__} | methods)()
