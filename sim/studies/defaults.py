"""The studies' default arguments. This imports nothing, since `sim --help` shows them."""

DEFAULT_MATCHES = 10_000
DEFAULT_BATTLES = 5
DEFAULT_TUNING_MATCHES = 1_000_000
DEFAULT_SEARCH_MATCHES = 600_000
DEFAULT_POLICY = "balanced"  # which every game has
DEFAULT_PRICING_MATCHES = 1_000_000
DEFAULT_PASSES = 2
DEFAULT_SAMPLE = 200  # random gangs that replay each price list
