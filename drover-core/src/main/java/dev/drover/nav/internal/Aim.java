package dev.drover.nav.internal;

import dev.drover.nav.Destination;

/** The place that a body can really get to, and whether that counts as the destination it was given. */
public record Aim(Destination place, boolean reachable) {}
