"""The commands that put a worth on profiles and traits."""

from sim.cli.study_command import Command

COMMANDS: tuple[Command, ...] = ()
