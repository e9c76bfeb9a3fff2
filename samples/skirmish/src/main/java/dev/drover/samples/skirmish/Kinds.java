package dev.drover.samples.skirmish;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Targeting;

/** The bodies, as Drover sees them. Lengths are in metres, and speeds in metres a second. */
final class Kinds {
    static final String BUILDING_TRAIT = "building";

    /** Fighters turn on buildings only when no other enemy is in sight. */
    private static final Targeting MELEE =
            Targeting.DEFAULTS.withRange(0.4).withSight(7).withPriority(BUILDING_TRAIT, -1);

    static final Kind WORKER = Kind.of(0.35, 3);
    static final Kind SWORDSMAN = Kind.of(0.42, 2.8).withTargeting(MELEE);
    static final Kind ARCHER = Kind.of(0.38, 2.8).withTargeting(MELEE.withRange(5));

    static final Kind KNIGHT = Kind.of(0.6, 4).withTargeting(MELEE);

    /** It is low enough to pass under the bridge. */
    static final Kind BARGE =
            Kind.of(1, 4).withHeight(1.5).withLocomotion(Locomotion.VEHICLE).withMovementClass(Battlefield.BOATS);

    static final Kind KEEP = building(1.9);
    static final Kind BARRACKS = building(1.4);
    static final Kind TOWER = building(0.9).withTargeting(MELEE.withRange(6.5).withHoldsPosition(true));

    private Kinds() {}

    /** A building is an agent that holds, so that an attack-move finds it. It never uses its speed. */
    private static Kind building(double radius) {
        return Kind.of(radius, 1).withHeight(Battlefield.WALL_HEIGHT).withTraits(BUILDING_TRAIT);
    }
}
