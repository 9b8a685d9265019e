"""Statistics on tables. Every interval is a two-sided 95% one."""
