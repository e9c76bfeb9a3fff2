package dev.drover.samples.skirmish;

import dev.drover.geometry.Vec2;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;

/** Draws units and shots. All sizes are in metres. */
final class UnitPainter {
    private static final int FLOATS_PER_POSE = 4;
    private static final double ARROW_SECONDS = 0.04;

    private final Canvas canvas;
    private final Match match;
    private float[] poses = new float[0];

    UnitPainter(Canvas canvas, Match match) {
        this.canvas = canvas;
        this.match = match;
    }

    /** Reads the poses at that share of the last tick, so that motion is smooth at any frame rate. */
    void readPoses(double share) {
        int length = FLOATS_PER_POSE * match.simulation.indexLimit();
        if (poses.length < length) {
            poses = new float[length];
        }
        match.simulation.readPoses(poses, share);
    }

    void draw(Unit unit, boolean isSelected) {
        int offset = FLOATS_PER_POSE * unit.id.index();
        Vec2 at = new Vec2(poses[offset], poses[offset + 1]);
        Vec2 ahead = new Vec2(1, 0).rotated(poses[offset + 3]);
        double radius = unit.type.kind.radius();
        if (isSelected) {
            canvas.circle(Palette.LIGHT, at, radius + 0.16);
        }
        if (unit.type.isBuilding()) {
            drawBuilding(unit, at, radius);
        } else if (unit.type == UnitType.BARGE) {
            drawBarge(unit, at, ahead);
        } else {
            drawWalker(unit, at, ahead, radius);
        }
        if (unit.hitPoints < unit.type.hitPoints) {
            Vec2 above = at.plus(new Vec2(0, radius + 0.3));
            canvas.bar(Palette.HEALTH, above, 2 * radius, unit.hitPoints / unit.type.hitPoints);
        }
    }

    /** A flag where its attack-move ends. */
    void drawObjective(Unit unit) {
        match.combat.objective(unit).ifPresent(place -> {
            Vec2 foot = place.bounds().center();
            canvas.line(Palette.DARK, foot, foot.plus(new Vec2(0, 1)), 0.08);
            canvas.square(Palette.GOLD, foot.plus(new Vec2(0.26, 0.78)), 0.22);
        });
    }

    void drawShots() {
        for (Shot shot : match.simulation.shots()) {
            Vec2 tip = shot.position().xy();
            canvas.line(Palette.DARK, tip.minus(shot.velocity().xy().times(ARROW_SECONDS)), tip, 0.08);
        }
    }

    private void drawWalker(Unit unit, Vec2 at, Vec2 ahead, double radius) {
        Vec2 left = ahead.rotated(90).times(radius);
        canvas.circle(Palette.DARK, at, radius);
        canvas.circle(Palette.of(unit.side), at, radius - 0.06);
        if (unit.type == UnitType.WORKER) {
            canvas.circle(unit.carriesGold ? Palette.GOLD : Palette.SAND, at, unit.carriesGold ? 0.24 : 0.15);
        } else if (unit.type == UnitType.ARCHER) {
            Vec2 grip = at.plus(ahead.times(radius + 0.22));
            Vec2 string = at.plus(ahead.times(radius / 2));
            canvas.line(Palette.DARK_WOOD, string.plus(left.times(1.3)), grip, 0.13);
            canvas.line(Palette.DARK_WOOD, string.minus(left.times(1.3)), grip, 0.13);
        } else {
            Vec2 hand = at.minus(left.times(0.7));
            canvas.line(Palette.LIGHT, hand, hand.plus(ahead.times(radius * (1.5 + thrust(unit)))), 0.13);
            canvas.circle(Palette.STONE, at, radius / 2);
        }
    }

    /** It is 1 as a blow lands, and falls to 0 with the reload. */
    private double thrust(Unit unit) {
        Weapon weapon = unit.type.weapon;
        return weapon == null ? 0 : match.simulation.shooting().reloadLeft(unit.id, weapon) / weapon.reload();
    }

    private void drawBarge(Unit barge, Vec2 at, Vec2 ahead) {
        Vec2 bow = at.plus(ahead.times(0.55));
        Vec2 stern = at.minus(ahead.times(1.05));
        canvas.circle(Palette.DARK_WOOD, bow, 0.75);
        canvas.line(Palette.DARK_WOOD, stern, bow, 1.5);
        canvas.circle(Palette.WOOD, bow, 0.6);
        canvas.line(Palette.WOOD, stern.plus(ahead.times(0.15)), bow, 1.2);
        int passengers = match.units.aboard(barge).size();
        for (int seat = 0; seat < Transport.SEATS; seat++) {
            int row = seat / 2;
            Vec2 across = ahead.rotated(seat % 2 == 0 ? 90 : -90).times(0.28);
            Vec2 place = stern.plus(ahead.times(0.42 * (row + 1))).plus(across);
            canvas.circle(seat < passengers ? Palette.of(barge.side) : Palette.SHADOW, place, 0.19);
        }
    }

    private void drawBuilding(Unit building, Vec2 at, double radius) {
        Vec2 below = at.minus(new Vec2(0, radius + 0.3));
        canvas.circle(Palette.SHADOW, at.plus(new Vec2(0.2, -0.25)), radius);
        if (!building.isBuilt()) {
            canvas.circle(Palette.WOOD, at, radius);
            canvas.bar(Palette.GOLD, below, 2 * radius, 1 - building.secondsToBuild / building.type.secondsToMake);
            return;
        }
        boolean isWooden = building.type == UnitType.BARRACKS;
        canvas.circle(isWooden ? Palette.DARK_WOOD : Palette.DARK_STONE, at, radius);
        for (int degrees = 0; degrees < 360; degrees += 36) {
            Vec2 merlon = at.plus(new Vec2(0.8 * radius, 0).rotated(degrees));
            canvas.circle(isWooden ? Palette.WOOD : Palette.STONE, merlon, 0.14 * radius);
        }
        canvas.circle(Palette.of(building.side), at, 0.58 * radius);
        canvas.circle(building.type == UnitType.KEEP ? Palette.GOLD : Palette.HIGHLIGHT, at, 0.2 * radius);
        if (!building.trainees.isEmpty()) {
            double share = building.secondsWorked / building.trainees.get(0).secondsToMake;
            canvas.bar(Palette.GOLD, below, 2 * radius, share);
        }
    }
}
