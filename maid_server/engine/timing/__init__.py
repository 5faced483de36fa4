"""Making things happen on time: the loop of ticks, long work in spells, and timers."""
