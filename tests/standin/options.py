"""Turns a command and Python values into interaction data, going by the command list that the bot registered.

What Discord's own client would not let a member send is a ValueError here.
"""

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER, ATTACHMENT = range(1, 12)
PLAIN_TYPES = {STRING: str, INTEGER: int, BOOLEAN: bool, NUMBER: float}


def command_data(discord, path, values, focused=None):
    """`path` is like "character add". A keyword's underscores stand for an option's hyphens."""
    command, *subcommands = find_command(discord.commands, path)
    declared = {option["name"]: option for option in [command, *subcommands][-1].get("options", ())}
    options, resolved = [], {}
    for keyword, value in values.items():
        option = declared.get(keyword) or declared.get(keyword.replace("_", "-"))
        if option is None:
            raise ValueError(f"/{path} has no option {keyword!r}, only {list(declared)}")
        entry = {"name": option["name"], "type": option["type"]}
        if keyword != focused:
            options.append(entry | {"value": encode(discord, option, value, resolved)})
        elif option.get("autocomplete"):
            options.append(entry | {"value": value, "focused": True})
        else:
            raise ValueError(f"The option {keyword!r} of /{path} does not autocomplete")

    required = {name for name, option in declared.items() if option.get("required")}
    if focused is None and (missing := required - {option["name"] for option in options}):
        raise ValueError(f"/{path} needs {sorted(missing)}")
    for subcommand in reversed(subcommands):
        options = [{"name": subcommand["name"], "type": subcommand["type"], "options": options}]
    data = {"id": command["id"], "name": command["name"], "type": 1, "options": options}
    return data | {"resolved": resolved} if resolved else data


def find_command(commands, path):
    """The command, then its group and subcommand if it has them."""
    chain, candidates = [], commands
    for word in path.removeprefix("/").split():
        if word not in candidates:
            raise ValueError(f"The bot registered no /{path}: {word!r} is not among {list(candidates)}")
        chain.append(candidates[word])
        children = chain[-1].get("options", ())
        candidates = {child["name"]: child for child in children if child["type"] in (SUBCOMMAND, GROUP)}
    if candidates:
        raise ValueError(f"/{path} needs one of {list(candidates)}")
    return chain


def encode(discord, option, value, resolved):
    if option.get("choices"):
        return chosen_value(option, value)
    if option["type"] in PLAIN_TYPES:
        return within_bounds(option, PLAIN_TYPES[option["type"]](value))
    if option["type"] == ATTACHMENT:
        attachment = discord.host_file(value.filename, value.content)
        resolved.setdefault("attachments", {})[attachment["id"]] = attachment
        return attachment["id"]
    return resolve(value, resolved)


def chosen_value(option, value):
    for choice in option["choices"]:
        if value in (choice["value"], choice["name"]):
            return choice["value"]
    raise ValueError(f"{value!r} is not a choice of {option['name']!r}: {option['choices']}")


def within_bounds(option, value):
    size, bound = (len(value), "length") if isinstance(value, str) else (value, "value")
    least, most = option.get(f"min_{bound}"), option.get(f"max_{bound}")
    if (least is not None and size < least) or (most is not None and size > most):
        raise ValueError(f"The {bound} of {option['name']!r} must be from {least} to {most}, not {size}")
    return value


def resolve(member_or_role, resolved):
    """Describes a member or role in `resolved`, and returns the id that refers to it."""
    key = str(member_or_role.id)
    for section, payload in member_or_role.resolved().items():
        resolved.setdefault(section, {})[key] = payload
    return key
