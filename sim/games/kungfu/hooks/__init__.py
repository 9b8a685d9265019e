"""A function for each moment at which traits step in, so that the core rules name no trait.

The test of who has the trait is made here, where it costs no call. A `live` flag tells a real roll,
which is counted and logged, from one that the AI is only weighing.
"""
