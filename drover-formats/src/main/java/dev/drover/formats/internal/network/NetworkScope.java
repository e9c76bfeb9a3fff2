package dev.drover.formats.internal.network;

import dev.drover.htn.Keys;
import dev.drover.projectile.Weapon;
import java.util.Map;

/** The keys and weapons that the nodes of one network file can name. */
record NetworkScope(Keys keys, Map<String, Weapon> weapons) {}
