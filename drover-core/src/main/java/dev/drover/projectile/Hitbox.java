package dev.drover.projectile;

import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.internal.Numbers;
import dev.drover.world.Hit;

/** Where a shot enters a body, for those who write their own {@link Victims}. */
public final class Hitbox {
    private static final double MISS = Double.POSITIVE_INFINITY;

    private Hitbox() {}

    /**
     * The fraction of a move from (x, y, z), relative to the body's position, at which a shot of that radius meets it,
     * or infinity. A cylinder's rims count as square.
     */
    public static double entry(
            Kind kind, double radius, double x, double y, double z, double dx, double dy, double dz) {
        return entry(kind, Stance.STANDING, radius, x, y, z, dx, dy, dz);
    }

    /** The same for a body in any stance. */
    public static double entry(
            Kind kind, Stance stance, double radius, double x, double y, double z, double dx, double dy, double dz) {
        boolean sphere = kind.shape().isSphere();
        double reach = kind.radius() + radius;
        double a = dx * dx + dy * dy + (sphere ? dz * dz : 0);
        double b = x * dx + y * dy + (sphere ? z * dz : 0);
        double c = x * x + y * y + (sphere ? z * z : 0) - reach * reach;
        double spare = b * b - a * c;
        if (spare < 0 || (a == 0 && c > 0)) {
            return MISS;
        }
        double enter = a == 0 ? 0 : Math.max(0, (-b - Math.sqrt(spare)) / a);
        double exit = a == 0 ? 1 : Math.min(1, (-b + Math.sqrt(spare)) / a);
        double below = -radius - z;
        double above = kind.height(stance) + radius - z;
        if (!sphere && dz != 0) {
            enter = Math.max(enter, Math.min(below / dz, above / dz));
            exit = Math.min(exit, Math.max(below / dz, above / dz));
        } else if (!sphere && (below > 0 || above < 0)) {
            return MISS;
        }
        return enter <= exit ? enter : MISS;
    }

    /** Fills in a hit on a body, whose normal is against the move. */
    public static void report(double fraction, double dx, double dy, double dz, Object body, Hit hit) {
        double length = Numbers.length(dx, dy, dz) + Double.MIN_NORMAL;
        hit.set(fraction, -dx / length, -dy / length, -dz / length, "", body);
    }
}
