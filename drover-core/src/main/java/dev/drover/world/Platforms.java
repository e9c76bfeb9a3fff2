package dev.drover.world;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.WorldUpgrade;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Adds moving platforms to another space. Every sweep tests every platform, so this suits a few dozen. Advance the
 * platforms before whatever rides them.
 */
public final class Platforms implements Space {
    private final Space fixed;
    private final double scale;
    private final List<Platform> platforms = new ArrayList<>();

    /** For each platform: the share of its travel that it has covered, and the last step's change of that. */
    private double[] shares = {};

    private double time;
    private double lastStep = 1;

    /** {@code scale} is the world units that stand for a metre. */
    public Platforms(Space fixed, double scale) {
        this.fixed = fixed;
        this.scale = Require.positive("scale", scale);
    }

    public void add(Platform platform) {
        platforms.add(platform);
        shares = Arrays.copyOf(shares, 2 * platforms.size());
        shares[shares.length - 2] = platform.shareAt(time);
    }

    /** Moves every platform on by that many seconds. */
    public void advance(double dt) {
        lastStep = Require.between("dt", dt, 1e-6, 3600);
        time += dt;
        for (int index = 0; index < platforms.size(); index++) {
            double share = platforms.get(index).shareAt(time);
            shares[2 * index + 1] = share - shares[2 * index];
            shares[2 * index] = share;
        }
    }

    @Override
    public boolean sweep(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        boolean any = fixed.sweep(shape, x, y, z, dx, dy, dz, mask, hit);
        Hit own = hit.spare();
        SweepState sweep = own.sweep;
        for (int index = 0; index < platforms.size(); index++) {
            Solid solid = platforms.get(index).solid();
            Vec3 travel = platforms.get(index).travel();
            double share = shares[2 * index];
            double moved = shares[2 * index + 1];
            // A one-way platform that has just risen past a falling shape's feet still catches it.
            double risen = solid.isOneWay() && dz < 0 ? Math.max(0, moved * travel.z()) : 0;
            sweep.start(
                    shape,
                    x - share * travel.x(),
                    y - share * travel.y(),
                    z - share * travel.z() + risen,
                    dx,
                    dy,
                    dz - risen,
                    scale);
            sweep.mask = mask;
            if (sweep.mayTouch(solid.box, 0)) {
                solid.sweep(sweep, own);
            }
            double fraction = risen == 0 ? own.fraction() : Math.max(0, (own.fraction() * (risen - dz) - risen) / -dz);
            if (sweep.nearest <= 1 && (!any || fraction < hit.fraction())) {
                any = true;
                hit.set(fraction, own.normalX(), own.normalY(), own.normalZ(), own.surface(), solid);
                hit.setVelocity(
                        moved * travel.x() / lastStep, moved * travel.y() / lastStep, moved * travel.z() / lastStep);
                if (own.startedInside()) {
                    hit.markStartedInside();
                }
            }
        }
        return any;
    }

    /** Draws the platforms alone. */
    public void draw(DebugDraw draw) {
        for (int index = 0; index < platforms.size(); index++) {
            platforms
                    .get(index)
                    .solid()
                    .draw(draw, Ink.PLATFORM, platforms.get(index).travel().times(shares[2 * index]));
        }
    }

    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord()
                .number("seconds", time)
                .number("lastStep", lastStep)
                .beginList("platforms");
        for (int index = 0; index < platforms.size(); index++) {
            Platform platform = platforms.get(index);
            platform.solid().share(record.begin().beginShared("solid"));
            record.end()
                    .point("travel", platform.travel())
                    .number("period", platform.period())
                    .number("phase", platform.phase())
                    .number("lastMove", shares[2 * index + 1])
                    .end();
        }
        record.end().end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord(WorldUpgrade::platforms);
        time = Require.notNegative("seconds", saved.bounded("seconds"));
        lastStep = saved.number("lastStep", 1e-6, 3600);
        platforms.clear();
        shares = new double[0];
        for (SavedRecord each : saved.list("platforms")) {
            add(new Platform(
                    each.oneShared("solid", Solid.class, Solid::read),
                    each.exactVec3("travel"),
                    each.number("period"),
                    each.number("phase")));
            shares[shares.length - 1] = each.number("lastMove", -1, 1);
        }
    }
}
