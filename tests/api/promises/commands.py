"""Commands, with their arguments and flags."""

import click


def facts(command, path="orlop"):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    required = []
    for param in command.params:
        # Nobody types an argument's name, so it goes by its place.
        names = [f"#{arguments.index(param) + 1}"] if param in arguments else param.opts
        required += names[:1] * param.required
        for name in (*names, *param.secondary_opts):
            yield from _of_parameter(f"{path} {name}", param.to_info_dict())
    yield f"{path} requires", required
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from facts(command.get_command(context, name), f"{path} {name}")


def _of_parameter(path, info):
    kind = info["type"]
    yield f"{path} values", 0 if info.get("is_flag") else info["nargs"]
    yield f"{path} default", info["default"]
    if info["multiple"]:
        yield f"{path} repeats", True
    if not info.get("is_flag"):
        yield f"{path} accepts", kind.get("choices")
    if kind["param_type"].startswith(("Int", "Float")):
        yield f"{path} fractions accepts", None if kind["param_type"].startswith("Float") else []
        yield f"{path} range", [kind.get("min"), kind.get("max")]
