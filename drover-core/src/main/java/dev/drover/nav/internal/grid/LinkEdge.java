package dev.drover.nav.internal.grid;

import dev.drover.world.Link;

/** One direction of a {@link Link}, between two open nodes. Its cost is in the units of a field. */
public record LinkEdge(int entrance, int exit, int cost, Link link) {}
