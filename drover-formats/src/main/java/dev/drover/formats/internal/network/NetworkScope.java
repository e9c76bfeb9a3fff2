package dev.drover.formats.internal.network;

import dev.drover.htn.Keys;
import dev.drover.projectile.Weapon;
import java.util.Map;
import java.util.Set;

/**
 * What the nodes of one network file share: the keys and weapons that they can name.
 *
 * @param heightOrigins collects {@link NetworkData#heightOrigins} as the nodes are read
 */
record NetworkScope(Keys keys, Map<String, Weapon> weapons, Set<String> heightOrigins) {}
