"""Everything that uses Ray. No other package imports it."""
