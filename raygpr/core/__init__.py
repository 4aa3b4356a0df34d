"""Types that every other layer shares."""
