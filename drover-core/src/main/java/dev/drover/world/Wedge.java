package dev.drover.world;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;

/** The sloping shape of a ramp: a right triangle, drawn out sideways. Heights count from the ramp's bottom. */
final class Wedge {
    /** The middle of the low edge. */
    private final Vec2 foot;

    private final Vec2 uphill;
    private final double run;
    private final double width;
    private final double rise;

    /** The ramp as seen from the side, by distance uphill and height. */
    private final Outline profile;

    Wedge(Vec2 foot, Vec2 uphill, double run, double width, double rise) {
        this.foot = foot;
        this.uphill = uphill;
        this.run = run;
        this.width = width;
        this.rise = rise;
        profile = new Outline(Arrays.asList(new Vec2(0, 0), new Vec2(run, 0), new Vec2(run, rise)));
    }

    Wedge rotated(Vec2 pivot, double degrees) {
        return new Wedge(foot.minus(pivot).rotated(degrees).plus(pivot), uphill.rotated(degrees), run, width, rise);
    }

    void save(StateWriter out) {
        out.beginRecord()
                .point("foot", foot)
                .point("uphill", uphill)
                .number("run", run)
                .number("width", width)
                .number("rise", rise)
                .end();
    }

    static Wedge read(StateReader in) {
        SavedRecord saved = in.getRecord();
        Vec2 uphill = saved.vec2("uphill");
        Require.between("the length of uphill", uphill.length(), 0.999, 1.001);
        return new Wedge(
                saved.vec2("foot"),
                uphill,
                Require.positive("run", saved.bounded("run")),
                Require.positive("width", saved.bounded("width")),
                Require.positive("rise", saved.bounded("rise")));
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. */
    void addToFingerprint(StateWriter out) {
        out.putVec2(foot);
        out.putVec2(uphill);
        out.putEach(run, width, rise);
    }

    double slope() {
        return Angles.heading(run, rise);
    }

    double riseAt(double x, double y) {
        return along(x, y) * rise / run;
    }

    /** A cylinder that overhangs a side rests as high as one that does not, which errs by less than radius * slope. */
    void span(SweepState sweep, Outline base, double bottom) {
        if (sweep.shape.isSphere()) {
            sphereSpan(sweep, bottom);
            return;
        }
        PrismSpan.find(sweep, base, sweep.x, sweep.y, 0, bottom, bottom + rise);
        double sin = rise / Numbers.length(run, rise);
        double cos = run / Numbers.length(run, rise);
        double above = (sweep.z - bottom) * cos - (along(sweep.x, sweep.y) + sweep.shape.radius()) * sin;
        sweep.clip(above + sweep.skin, -sin * uphill.x(), -sin * uphill.y(), cos);
    }

    private void sphereSpan(SweepState sweep, double bottom) {
        double fraction = 0;
        for (int step = 0; step < PrismSpan.SPHERE_STEPS && fraction >= 0; step++) {
            double x = sweep.x + fraction * sweep.dx;
            double y = sweep.y + fraction * sweep.dy;
            profile.offset(along(x, y), sweep.z + fraction * sweep.dz - bottom, sweep.closest);
            double across = (y - foot.y()) * uphill.x() - (x - foot.x()) * uphill.y();
            double aside = across - Numbers.clamp(across, -width / 2, width / 2);
            double ahead = sweep.closest.x();
            fraction = PrismSpan.advance(
                    sweep,
                    fraction,
                    ahead * uphill.x() - aside * uphill.y(),
                    ahead * uphill.y() + aside * uphill.x(),
                    sweep.closest.y());
        }
    }

    private double along(double x, double y) {
        return (x - foot.x()) * uphill.x() + (y - foot.y()) * uphill.y();
    }
}
