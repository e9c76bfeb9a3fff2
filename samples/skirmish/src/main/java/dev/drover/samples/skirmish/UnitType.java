package dev.drover.samples.skirmish;

import dev.drover.body.Kind;
import dev.drover.projectile.Weapon;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The sorts of unit, buildings included. */
@SuppressWarnings("ImmutableEnumChecker") // Kind and Weapon are immutable, but have no annotation that says so.
enum UnitType {
    WORKER(Kinds.WORKER, null, 40, 40, 4),
    SWORDSMAN(Kinds.SWORDSMAN, Weapons.SWORD, 100, 50, 4),
    ARCHER(Kinds.ARCHER, Weapons.BOW, 55, 60, 4),
    KNIGHT(Kinds.KNIGHT, Weapons.LANCE, 190, 110, 6),
    BARGE(Kinds.BARGE, null, 300, 0, 0),
    KEEP(Kinds.KEEP, null, 1200, 0, 0),
    BARRACKS(Kinds.BARRACKS, null, 500, 120, 12),
    TOWER(Kinds.TOWER, Weapons.TOWER_BOW, 300, 100, 10);

    final Kind kind;
    final @Nullable Weapon weapon;
    final int hitPoints;

    /** In gold. */
    final int price;

    /** How long it takes to train, or for one worker to build. */
    final double secondsToMake;

    UnitType(Kind kind, @Nullable Weapon weapon, int hitPoints, int price, double secondsToMake) {
        this.kind = kind;
        this.weapon = weapon;
        this.hitPoints = hitPoints;
        this.price = price;
        this.secondsToMake = secondsToMake;
    }

    boolean isBuilding() {
        return kind.hasTrait(Kinds.BUILDING_TRAIT);
    }

    boolean isSoldier() {
        return weapon != null && !isBuilding();
    }

    /** The building that trains it. */
    UnitType trainer() {
        return this == WORKER ? KEEP : BARRACKS;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
