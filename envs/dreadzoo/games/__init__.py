"""The games that ship with Dreadzoo. Each is imported when it is first asked for."""

from dreadzoo.engine.core.registry import register_module

for _name in ("fear_of_the_dark", "dead_by_daylight", "zombie_country", "touch_of_evil"):
    register_module(_name, (0, 1), f"{__name__}.{_name}")
