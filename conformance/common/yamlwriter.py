"""Plain data as YAML that our reader gives back."""

from typing import Any

import yaml

from conformance.common.yamlfile import plain_scalar


class Inline(dict[str, Any]):
    """A mapping to write in braces."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def inline(self, keys: Inline) -> yaml.Node:
        return self.represent_mapping("tag:yaml.org,2002:map", keys, flow_style=True)

    def text(self, text: str) -> yaml.Node:
        """PyYAML follows YAML 1.1, and would leave `1e-5` without its quotes."""
        style = None if len(text) > 100 or plain_scalar(text) == text else "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(Inline, _Dumper.inline)
_Dumper.add_representer(str, _Dumper.text)


def dump_yaml(data: object, width: int = 96, inline: bool | None = None) -> str:
    """With `inline` as None, the innermost lists and mappings take brackets."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, default_flow_style=inline, width=width)
