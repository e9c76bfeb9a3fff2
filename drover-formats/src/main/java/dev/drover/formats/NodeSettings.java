package dev.drover.formats;

import dev.drover.formats.internal.network.NodeEntry;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.standard.Points;
import dev.drover.projectile.Weapon;

/**
 * The entry of one task, decorator or service in a file. A setting that nobody asks for is reported as a mistake. So is
 * a missing one, unless the method takes a value to use otherwise.
 */
public final class NodeSettings {
    private final NodeEntry entry;

    NodeSettings(NodeEntry entry) {
        this.entry = entry;
    }

    public boolean has(String setting) {
        return entry.has(setting);
    }

    public double number(String setting) throws BadFileException {
        return BadFileException.catching(() -> entry.number(setting));
    }

    public double number(String setting, double otherwise) throws BadFileException {
        return BadFileException.catching(() -> entry.number(setting, otherwise));
    }

    /** Reads a number, or {@code forever} for infinity. */
    public double seconds(String setting, double otherwise) throws BadFileException {
        return BadFileException.catching(() -> entry.seconds(setting, otherwise));
    }

    public int wholeNumber(String setting, int otherwise) throws BadFileException {
        return BadFileException.catching(() -> entry.wholeNumber(setting, otherwise));
    }

    public boolean truth(String setting, boolean otherwise) throws BadFileException {
        return BadFileException.catching(() -> entry.bool(setting, otherwise));
    }

    public String text(String setting) throws BadFileException {
        return BadFileException.catching(() -> entry.text(setting));
    }

    /** Reads a constant that is written in camel case: {@code pathLength} for {@code PATH_LENGTH}. */
    public <E extends Enum<E>> E choice(String setting, E otherwise) throws BadFileException {
        return BadFileException.catching(() -> entry.choice(setting, otherwise));
    }

    /** Reads [x, y, z], or [x, y] with a z of 0. */
    public Vec3 point(String setting) throws BadFileException {
        return BadFileException.catching(() -> Coordinates.point(entry.get(setting)));
    }

    /** Finds the key of the blackboard that the setting names. */
    public Key<?> key(String setting) throws BadFileException {
        return BadFileException.catching(() -> entry.key(setting));
    }

    public <T> Key<T> key(String setting, Class<T> type) throws BadFileException {
        return BadFileException.catching(() -> entry.key(setting, type));
    }

    /**
     * Reads a key that holds a place, a fixed point, or {@code {key: NAME, offset: [x, y, z]}}. A fixed [x, y] yields a
     * {@code Vec2}, which has no height.
     */
    public Points points(String setting) throws BadFileException {
        return BadFileException.catching(() -> entry.points(setting));
    }

    /** Reads the name of one of the file's {@code weapons}, or a weapon that is written out. */
    public Weapon weapon(String setting) throws BadFileException {
        return BadFileException.catching(() -> entry.weapon(setting));
    }
}
