"""A command whose help lists its options under the tasks that they are for."""

from collections.abc import Mapping, Sequence
from typing import Any

import click


class GroupedCommand(click.Command):
    def __init__(self, *arguments: Any, tasks: Mapping[str, Sequence[str]], **settings: Any) -> None:
        """`tasks` gives each heading the names of its options. Any others come last."""
        super().__init__(*arguments, **settings)
        self._heading_of = {name: heading for heading, names in tasks.items() for name in names}

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {heading: [] for heading in self._heading_of.values()}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                sections.setdefault(self._heading_of.get(parameter.name or "", "Other options"), []).append(record)
        for heading, records in sections.items():
            with formatter.section(heading):
                formatter.write_dl(records)
