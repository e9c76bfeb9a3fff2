package dev.drover.formats.internal.network;

import dev.drover.sim.Role;
import java.util.Set;

/**
 * What a network file defines.
 *
 * @param heightOrigins the names of the keys that a node shoots at, or to which one adds an offset with a z other than 0
 */
public record NetworkData(Role role, Set<String> heightOrigins) {}
