"""Routes and scenario keys, from their JSON Schemas. The names of the models are left out."""


def of_routes(openapi):
    for address, methods in openapi["paths"].items():
        for method, operation in methods.items():
            yield from _of_route(f"{method.upper()} {address}", operation, openapi)


def _of_route(path, operation, openapi):
    parameters, body = operation.get("parameters", []), operation.get("requestBody", {})
    needs = [each["name"] for each in parameters if each["required"]]
    needs += ["a body"] * body.get("required", False) + ["a key"] * ("security" in operation)
    yield f"{path} requires", needs
    for each in parameters:
        yield from of_value(f"{path} {each['in']}.{each['name']}", each["schema"], openapi)
    for content in body.get("content", {}).values():
        yield from of_value(f"{path} body", content["schema"], openapi)
    for status, reply in operation["responses"].items():
        yield f"{path} {status} media includes", list(reply.get("content", {}))
        for content in reply.get("content", {}).values():
            yield from of_value(f"{path} {status}", content.get("schema", {}), openapi, reply=True)


def of_value(path, schema, root, reply=False, within=()):
    """What is sent may be accepted more widely. A reply may only become more certain."""
    if schema.get("$ref") in within:
        return  # It holds others like itself, and has been described.
    within = (*within, schema["$ref"]) if "$ref" in schema else within
    forms = list(_forms(schema, root))
    types = [_types(form) for form in forms]
    merged = None if None in types else sorted({name for each in types for name in each})
    yield f"{path} {'gives' if reply else 'accepts'}", merged
    if "default" in schema and not reply:
        yield f"{path} default", schema["default"]
    lists = [form for form in forms if isinstance(form.get("items"), dict)]
    for form in lists:
        yield from of_value(f"{path}[]", form["items"], root, reply, within)
    for form in forms:
        if any(form == each["items"] for each in lists):
            continue  # One item may stand for a list of it, and has been described.
        if "enum" in form:
            yield f"{path} names includes", form["enum"]
        if "properties" in form:
            yield f"{path} {'always includes' if reply else 'requires'}", form.get("required", [])
        for name, field in form.get("properties", {}).items():
            yield from of_value(f"{path}.{name}", field, root, reply, within)
        if isinstance(values := form.get("additionalProperties"), dict):
            yield from of_value(f"{path}.*", values, root, reply, within)


def _forms(schema, root):
    if "$ref" in schema:
        target = root
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        yield from _forms(target, root)
    elif "anyOf" in schema:
        for each in schema["anyOf"]:
            yield from _forms(each, root)
    else:
        yield schema


def _types(form):
    types = form.get("type")
    return [types] if isinstance(types, str) else types
