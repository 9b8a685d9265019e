"""The commands that play variants of the rules or of a gang on the same dice."""

from sim.cli.study_command import Command

COMMANDS: tuple[Command, ...] = ()
