package dev.drover.projectile;

import dev.drover.body.AgentId;
import java.util.List;

/**
 * The explosion of a shot, at that shot's position.
 *
 * @param victims those whom the weapon hits, who are within its radius, and of whom some part is not behind a wall.
 *     They are in order of index, and may include the shooter
 */
public record Blast(Shot shot, List<AgentId> victims) {
    public Blast {
        victims = List.copyOf(victims);
    }
}
