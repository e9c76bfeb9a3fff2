package dev.drover.world;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.internal.Blocking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A convex obstacle with upright sides: a box, a ramp, a prism or a pillar. Immutable. Ground bodies walk round it,
 * onto it where the step or the slope allows, and under it where there is headroom.
 */
public final class Solid {
    static final int BOX_LENGTH = 6;

    /** A saved corner beyond this is refused, since sums of its squares would overflow. */
    private static final double FARTHEST = 1e150;

    /** The bounding box: x0, y0, x1, y1, bottom and top. */
    final double[] box;

    private final Outline outline;
    private final double radius;
    private final double bottom;
    private final double top;
    private final @Nullable Wedge wedge;
    private final String surface;

    private final Blocking blocking;

    private final Rect bounds;
    private final long contentHash;

    private Solid(
            Outline outline,
            double radius,
            double bottom,
            double top,
            @Nullable Wedge wedge,
            String surface,
            Blocking blocking) {
        if (Require.finite("top", top) <= Require.finite("bottom", bottom)) {
            throw new IllegalArgumentException("a solid's top must be above its bottom");
        }
        this.outline = outline;
        this.radius = radius;
        this.bottom = bottom;
        this.top = top;
        this.wedge = wedge;
        this.surface = surface;
        this.blocking = blocking;
        bounds = outline.bounds().grown(radius);
        box = new double[] {bounds.x0(), bounds.y0(), bounds.x1(), bounds.y1(), bottom, top};
        contentHash = hashOfContent();
    }

    /** An axis-aligned box between those two corners. */
    public static Solid box(Vec3 min, Vec3 max) {
        return new Solid(Outline.of(base(min, max)), 0, min.z(), max.z(), null, "", Blocking.EVERYTHING);
    }

    /** A box cut from one bottom edge to the opposite top edge. It rises towards a heading of 0, 90, 180 or 270. */
    public static Solid ramp(Vec3 min, Vec3 max, double risesTo) {
        if (Require.finite("risesTo", risesTo) % 90 != 0) {
            throw new IllegalArgumentException("risesTo must be a multiple of 90, but is " + Require.text(risesTo)
                    + "; use rotated() for other headings");
        }
        Rect base = base(min, max);
        Vec2 uphill = new Vec2(1, 0).rotated(risesTo);
        double run = uphill.y() == 0 ? base.width() : base.height();
        double width = uphill.y() == 0 ? base.height() : base.width();
        double rise = Require.positive("a ramp's height", max.z() - min.z());
        Wedge wedge = new Wedge(base.center().minus(uphill.times(run / 2)), uphill, run, width, rise);
        return new Solid(Outline.of(base), 0, min.z(), max.z(), wedge, "", Blocking.EVERYTHING);
    }

    /** An upright cylinder that stands on {@code foot}. */
    public static Solid pillar(Vec3 foot, double radius, double height) {
        return new Solid(
                new Outline(Collections.singletonList(foot.xy())),
                Require.positive("radius", radius),
                foot.z(),
                foot.z() + Require.positive("height", height),
                null,
                "",
                Blocking.EVERYTHING);
    }

    /** A convex polygon, with its corners in either order, from height {@code bottom} to {@code top}. */
    public static Solid prism(List<Vec2> corners, double bottom, double top) {
        List<Vec2> ordered = new ArrayList<>(corners);
        if (!Outline.turnsLeft(ordered)) {
            Collections.reverse(ordered);
        }
        if (!Outline.turnsLeft(ordered)) {
            throw new IllegalArgumentException("a prism needs 3 or more corners that go once round a convex shape; "
                    + "split a concave one into several");
        }
        return new Solid(new Outline(ordered), 0, bottom, top, null, "", Blocking.EVERYTHING);
    }

    /** This solid turned about the middle of its corners, from +x towards +y. */
    public Solid rotated(double degrees) {
        Require.finite("degrees", degrees);
        Vec2 sum = new Vec2(0, 0);
        for (Vec2 corner : corners()) {
            sum = sum.plus(corner);
        }
        Vec2 middle = sum.times(1.0 / corners().size());
        List<Vec2> turned = new ArrayList<>();
        for (Vec2 corner : corners()) {
            turned.add(corner.minus(middle).rotated(degrees).plus(middle));
        }
        return new Solid(
                new Outline(turned),
                radius,
                bottom,
                top,
                wedge == null ? null : wedge.rotated(middle, degrees),
                surface,
                blocking);
    }

    /** Names the solid's surface, which rays and sweeps report. */
    public Solid withSurface(String surface) {
        return new Solid(outline, radius, bottom, top, wedge, surface, blocking);
    }

    /** This solid, blocking only these. By default it blocks everything. */
    public Solid blocking(Mask... masks) {
        return new Solid(outline, radius, bottom, top, wedge, surface, blocking.only(masks));
    }

    /** A one-way solid stops only what comes down onto its top. Routes and crowds still treat it as solid. */
    public Solid withOneWay(boolean on) {
        return new Solid(outline, radius, bottom, top, wedge, surface, blocking.withOneWay(on));
    }

    public boolean isOneWay() {
        return blocking.isOneWay();
    }

    public boolean blocks(Mask mask) {
        return blocking.blocks(mask);
    }

    /** The corners as seen from above, turning from +x towards +y. A pillar has one: its centre. */
    public List<Vec2> corners() {
        return outline.corners();
    }

    /** A pillar's radius, and 0 for every other solid. */
    public double radius() {
        return radius;
    }

    public Rect bounds() {
        return bounds;
    }

    public double bottom() {
        return bottom;
    }

    /** The height of its highest point. */
    public double top() {
        return top;
    }

    /** The height of its top over a point that it {@link #covers}. */
    public double topAt(double x, double y) {
        Require.finite("the point", x + y);
        return wedge == null ? top : bottom + wedge.riseAt(x, y);
    }

    /** The slope of its top in degrees: 0 unless it is a ramp. */
    public double slope() {
        return wedge == null ? 0 : wedge.slope();
    }

    /** Whether the point is inside it as seen from above. */
    public boolean covers(double x, double y) {
        Require.finite("the point", x + y);
        if (!bounds.contains(x, y)) {
            return false;
        }
        Vec2 first = corners().get(0);
        return radius > 0 ? Numbers.length(x - first.x(), y - first.y()) <= radius : outline.contains(x, y);
    }

    /**
     * Gives the vector to (x, y) from its nearest point as seen from above, which is zero inside it.
     *
     * @hidden
     */
    @Internal
    public void offset(double x, double y, MutableVec2 out) {
        Require.finite("the point", x + y);
        outline.offset(x, y, out);
        double share = Math.max(0, 1 - radius / (Numbers.length(out.x(), out.y()) + Double.MIN_NORMAL));
        out.set(share * out.x(), share * out.y());
    }

    /** Empty unless one was given. */
    public String surface() {
        return surface;
    }

    void sweep(SweepState sweep, Hit hit) {
        if (!blocks(sweep.mask)) {
            return;
        }
        if (wedge == null) {
            PrismSpan.find(sweep, outline, sweep.x, sweep.y, radius, bottom, top);
        } else {
            wedge.span(sweep, outline, bottom);
        }
        if (!isOneWay() || sweep.comesDown()) {
            sweep.report(surface, this, hit);
        }
    }

    void draw(DebugDraw draw) {
        draw(draw, wedge == null ? Ink.SOLID : Ink.RAMP, new Vec3(0, 0, 0));
    }

    /** Draws its outline as a wall without a top. */
    void drawAsWall(DebugDraw draw) {
        if (draw.wants(Ink.WALL)) {
            double[] tops = new double[corners().size()];
            Arrays.fill(tops, Double.POSITIVE_INFINITY);
            draw.block(Ink.WALL, flatCorners(), bottom, tops);
        }
    }

    void draw(DebugDraw draw, Ink ink, Vec3 offset) {
        if (!draw.wants(ink)) {
            return;
        }
        double[] flat = flatCorners();
        double[] tops = new double[corners().size()];
        for (int index = 0; index < tops.length; index++) {
            tops[index] = topAt(flat[2 * index], flat[2 * index + 1]) + offset.z();
            flat[2 * index] += offset.x();
            flat[2 * index + 1] += offset.y();
        }
        draw.surface(surface);
        if (radius > 0) {
            draw.pillar(ink, flat[0], flat[1], radius, bottom + offset.z(), tops[0]);
        } else {
            draw.block(ink, flat, bottom + offset.z(), tops);
        }
        draw.surface("");
    }

    /** Adds a reference to the solid to the open field. */
    void share(RecordWriter record) {
        record.share(this, contentHash, Solid::save);
    }

    long contentHash() {
        return contentHash;
    }

    /**
     * Writes it by itself, as a part of an order.
     *
     * @hidden
     */
    @Internal
    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord()
                .points("corners", corners())
                .number("radius", radius)
                .number("bottom", bottom)
                .number("top", top)
                .record("ramp", wedge, Wedge::save)
                .text("surface", surface);
        blocking.save(record);
        record.end();
    }

    /**
     * Reads what {@link #save} wrote.
     *
     * @hidden
     */
    @Internal
    public static Solid read(StateReader in) {
        SavedRecord saved = in.getRecord();
        List<Vec2> corners = saved.items("corners", StateReader::getVec2);
        double radius = Require.notNegative("radius", saved.number("radius"));
        Wedge wedge = saved.optional("ramp", Wedge::read);
        corners.forEach(
                corner -> Require.between("the distance of a solid's corner", corner.length() + radius, 0, FARTHEST));
        if (radius > 0 ? corners.size() != 1 || wedge != null : !Outline.isConvexButForRounding(corners)) {
            throw new BadStateException("a solid is neither a pillar nor convex");
        }
        return new Solid(
                new Outline(corners),
                radius,
                saved.number("bottom"),
                saved.number("top"),
                wedge,
                saved.text("surface"),
                Blocking.read(saved));
    }

    /** This hash orders solids and is part of {@link TerrainFingerprint}, so it must never change. */
    private long hashOfContent() {
        StateWriter out = new StateWriter();
        out.putList(corners(), (corner, same) -> out.putVec2(corner));
        out.putEach(radius, bottom, top);
        out.putOptional(wedge, Wedge::addToFingerprint);
        out.putString(surface);
        out.putInt(blocking.bits());
        return out.hash();
    }

    static int lowestFirst(Solid one, Solid other) {
        int byBottom = Double.compare(one.bottom, other.bottom);
        return byBottom != 0 ? byBottom : Long.compare(one.contentHash, other.contentHash);
    }

    private double[] flatCorners() {
        double[] flat = new double[2 * corners().size()];
        for (int index = 0; index < corners().size(); index++) {
            flat[2 * index] = corners().get(index).x();
            flat[2 * index + 1] = corners().get(index).y();
        }
        return flat;
    }

    private static Rect base(Vec3 min, Vec3 max) {
        if (!(max.x() > min.x() && max.y() > min.y() && max.z() > min.z())) {
            throw new IllegalArgumentException("max must be above min in x, y and z");
        }
        return new Rect(min.x(), min.y(), max.x(), max.y());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Solid solid
                && contentHash == solid.contentHash
                && corners().equals(solid.corners())
                && surface.equals(solid.surface);
    }

    @Override
    public int hashCode() {
        return (int) contentHash;
    }

    @Override
    public String toString() {
        return "Solid[" + bounds + ", z " + bottom + " to " + top + "]";
    }
}
