package dev.drover.samples.skirmish;

import dev.drover.projectile.Weapon;

/** The weapons. Damage is in hit points, and times are in seconds. */
final class Weapons {
    /** A blow is a shot that lands at once, so that Drover keeps its reload too. The length is in metres. */
    private static final Weapon BLOW = Weapon.hitscan(3).withNeedsLine(false);

    static final Weapon SWORD = BLOW.withDamage(10).withReload(0.9);
    static final Weapon LANCE = BLOW.withDamage(18).withReload(1.1);

    /** Its arrows fly at 16 metres a second, turn by 720 degrees a second, and pass through friends. */
    static final Weapon BOW = Weapon.homing(16, 720)
            .withNeedsLine(false)
            .withLifetime(1)
            .withDamage(8)
            .withReload(1.2);

    static final Weapon TOWER_BOW = BOW.withArc(360).withReload(0.6);

    private Weapons() {}
}
