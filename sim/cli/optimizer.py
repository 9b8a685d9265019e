"""The command that searches for the strongest gang."""

from sim.cli.study_command import Command

COMMANDS: tuple[Command, ...] = ()
