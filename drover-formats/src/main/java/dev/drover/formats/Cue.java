package dev.drover.formats;

/** Something that a scenario does just before the step with that number. */
record Cue(long tick, Runnable action) {}
