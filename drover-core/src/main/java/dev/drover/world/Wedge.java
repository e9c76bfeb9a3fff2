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

    /** As seen from the side: distance uphill, and height. */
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
    void span(Cast cast, Outline base, double bottom) {
        if (cast.shape.isSphere()) {
            sphereSpan(cast, bottom);
            return;
        }
        Spans.prism(cast, base, cast.x, cast.y, 0, bottom, bottom + rise);
        double sin = rise / Numbers.length(run, rise);
        double cos = run / Numbers.length(run, rise);
        double above = (cast.z - bottom) * cos - (along(cast.x, cast.y) + cast.shape.radius()) * sin;
        cast.clip(above + cast.skin, -sin * uphill.x(), -sin * uphill.y(), cos);
    }

    private void sphereSpan(Cast cast, double bottom) {
        double fraction = 0;
        for (int step = 0; step < Spans.SPHERE_STEPS && fraction >= 0; step++) {
            double x = cast.x + fraction * cast.dx;
            double y = cast.y + fraction * cast.dy;
            profile.offset(along(x, y), cast.z + fraction * cast.dz - bottom, cast.closest);
            double across = (y - foot.y()) * uphill.x() - (x - foot.x()) * uphill.y();
            double aside = across - Numbers.clamp(across, -width / 2, width / 2);
            double ahead = cast.closest.x();
            fraction = Spans.advance(
                    cast,
                    fraction,
                    ahead * uphill.x() - aside * uphill.y(),
                    ahead * uphill.y() + aside * uphill.x(),
                    cast.closest.y());
        }
    }

    private double along(double x, double y) {
        return (x - foot.x()) * uphill.x() + (y - foot.y()) * uphill.y();
    }
}
