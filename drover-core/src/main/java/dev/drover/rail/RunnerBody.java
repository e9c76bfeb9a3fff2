package dev.drover.rail;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.MovementClass;
import dev.drover.world.Shape;
import dev.drover.world.Space;

/** A runner's body on its rail. It moves by sweeps, and remembers the floor that it stands on. */
final class RunnerBody {
    /** The result of one step of a fall. */
    enum Fall {
        FREE,
        /** The body is on a slope that is too steep, and has slid along the rail. */
        SLID,
        LANDED
    }

    /** How many times a body that is inside a solid looks for a way out, twice as far each time. */
    private static final int ESCAPE_TRIES = 12;

    /** In skins: how far the feet must sink for the shape, which is one skin higher, to be clearly in the floor. */
    private static final double SINK = 2;

    final RailPoint place = new RailPoint();
    Rail rail;
    double z;

    // These describe the floor that the body last touched.
    double normalX;
    double normalY;
    double normalZ = 1;
    double floorVelocityX;
    double floorVelocityY;
    double floorVelocityZ;
    String surface = "";

    private final RunnerSettings settings;
    private final Space space;
    private final double skin;

    /** The body without its lowest skin, so that it glides over the floor. The shape is placed at z + skin. */
    private final Shape shape;

    /** The same shape as a walker, to which a terrain's water is a wall. */
    private final Shape wading;

    /**
     * The underside of the shape, and an upright line of its side. They tell what lies ahead while the rest is stuck.
     */
    private final Shape sole;

    private final Shape edge;

    private final RailPoint ahead = new RailPoint();
    private final Hit hit = new Hit();

    RunnerBody(RunnerSettings settings, Space space, Rail rail) {
        this.settings = settings;
        this.space = space;
        this.rail = rail;
        skin = settings.skin;
        shape = Shape.cylinder(settings.radius(), settings.height() - skin);
        sole = Shape.cylinder(shape.radius(), skin);
        edge = Shape.cylinder(skin, shape.height());
        wading = Shape.walker(shape.radius(), shape.height(), MovementClass.LEGS, 0, 0);
    }

    /** The floor's own speed towards growing s. */
    double floorSpeed() {
        return floorVelocityX * place.tangentX + floorVelocityY * place.tangentY;
    }

    /** The floor's normal along the rail: negative where growing s leads uphill. */
    double slope() {
        return normalX * place.tangentX + normalY * place.tangentY;
    }

    /** Moves along the rail, up slopes and, on foot, up steps. Returns false if something stopped the body. */
    boolean advance(double distance, boolean onFoot) {
        rail.at(place.s + distance, ahead);
        double dx = ahead.x - place.x;
        double dy = ahead.y - place.y;
        double chord = Numbers.length(dx, dy);
        double stretch = chord > 0 ? 1 + skin / chord : 0;
        if (onFoot && chord > 0 && meetsWater(stretch * dx, stretch * dy)) {
            return false;
        }
        if (chord > 0
                && space.sweep(shape, place.x, place.y, z + skin, stretch * dx, stretch * dy, 0, Mask.MOVEMENT, hit)) {
            double free = Math.max(0, hit.fraction() * stretch - (stretch - 1));
            if (!climb(stretch * dx, stretch * dy, chord, onFoot ? settings.get(RunnerSettings.STEP_HEIGHT) : 0)) {
                rail.at(place.s + free * distance, ahead);
                // The rail bows out from its chord, and may touch what that cleared.
                place.set(free > 0 && fits(ahead, z) ? ahead : place);
                return false;
            }
        }
        place.set(ahead);
        return true;
    }

    /** Snaps to a floor from {@code above} to {@code below} the feet. A steep floor holds only a wedged body. */
    boolean snapToFloor(double above, double below) {
        double lift = above > 0 ? Math.max(0, Math.min(above, headroom(above))) : 0;
        double floor = floorUnder(place, lift, below);
        if (Double.isInfinite(floor) || (isSteep() && (normalZ >= settings.flattestNormal || floor < z - skin))) {
            return false;
        }
        standOn(floor);
        return true;
    }

    /** Moves up. Returns false if a ceiling stopped the body. */
    boolean rise(double height) {
        double room = headroom(height + skin) - skin;
        z += Numbers.clamp(room, 0, height);
        return room >= height;
    }

    /** Whether only one-way floors lie within that depth below the feet. No space reports an overlap with those. */
    boolean canSink(double depth) {
        return depth < shape.height() && fits(place, z - depth - SINK * skin);
    }

    /** Puts the body just below the top of its floor. Ask {@link #canSink} first. */
    void sink() {
        z -= SINK * skin;
    }

    /** While the body is {@code dropping}, one-way floors do not stop it. */
    Fall fall(double depth, boolean dropping) {
        double floor = floorUnder(place, 0, depth + 1e-4 * skin);
        if (Double.isInfinite(floor) || (dropping && canSink(depth))) {
            z -= depth;
            return Fall.FREE;
        }
        double left = depth - Math.max(0, z - floor);
        boolean steep = isSteep();
        standOn(floor);
        if (!steep || Math.abs(slope()) < 0.1) {
            return Fall.LANDED;
        }
        double before = place.s;
        double slide = Math.min(settings.radius(), Math.max(left, skin) * normalZ / Math.abs(slope()));
        double height = z;
        advance(Math.copySign(slide, slope()), false);
        if (floorUnder(place, 0, 0) > height) {
            // The body is wedged at the bottom of a gully, and would otherwise swing from side to side for ever.
            rail.at(before, place);
            z = height;
        }
        return place.s == before ? Fall.LANDED : Fall.SLID;
    }

    /**
     * Takes the shortest way out of whatever has moved into it or was put there: up, along the rail or down. It never
     * leaves through a floor or a wall that it is not in already.
     */
    void depenetrate() {
        if (fits(place, z)) {
            return;
        }
        double distance = skin / 2;
        for (int round = 0; round < ESCAPE_TRIES; round++, distance *= 2) {
            if (fits(place, z + distance)) {
                z = Math.max(z, floorUnder(place, distance, 0));
                return;
            } else if (canLeaveAlongRail(distance) || canLeaveAlongRail(-distance)) {
                place.set(ahead);
                return;
            } else if (fits(place, z - distance) && !runsIntoAnother(sole, place.x, place.y, 0, 0, -distance)) {
                z -= distance;
                return;
            }
        }
    }

    /** Whether the body could go straight over to that point. */
    boolean canCrossTo(RailPoint other) {
        return !space.sweep(
                shape, place.x, place.y, z + skin, other.x - place.x, other.y - place.y, 0, Mask.MOVEMENT, hit);
    }

    void save(RecordWriter record) {
        record.record("rail", rail, Rail::save)
                .number("s", place.s)
                .number("z", z)
                .point("floorNormal", normalX, normalY, normalZ)
                .point("floorVelocity", floorVelocityX, floorVelocityY, floorVelocityZ)
                .text("floorSurface", surface);
    }

    void restore(SavedRecord saved) {
        rail = Rail.read(saved.reader("rail"));
        rail.at(saved.number("s"), place);
        z = saved.bounded("z");
        Vec3 normal = saved.vec3("floorNormal");
        Require.between("the length of floorNormal", normal.length(), 0, 1.001);
        normalX = normal.x();
        normalY = normal.y();
        normalZ = normal.z();
        Vec3 velocity = saved.vec3("floorVelocity");
        floorVelocityX = velocity.x();
        floorVelocityY = velocity.y();
        floorVelocityZ = velocity.z();
        surface = saved.text("floorSurface");
    }

    /** Lifts the body over to {@link #ahead}, and takes the floor's height there if it is a step or a gentle slope. */
    private boolean climb(double dx, double dy, double chord, double stepHeight) {
        double bySlope = (chord + skin) * settings.steepestRise;
        double lift = Math.min(Math.max(stepHeight, bySlope), headroom(Math.max(stepHeight, bySlope)));
        if (space.sweep(shape, place.x, place.y, z + skin + lift, dx, dy, 0, Mask.MOVEMENT, hit)) {
            return false;
        }
        double floor = floorUnder(ahead, lift, 0);
        if (floor <= z + 1e-4 * skin) {
            return true;
        } else if (isSteep() || floor > z + lift + 1e-4 * skin) {
            return false;
        }
        z = floor;
        return true;
    }

    /** Water stops a runner at the shore. The runner can jump across, and can wade out if it lands in the water. */
    private boolean meetsWater(double dx, double dy) {
        return z < skin
                && space.sweep(wading, place.x, place.y, z + skin, dx, dy, 0, Mask.MOVEMENT, hit)
                && !hit.startedInside()
                && hit.obstacle() instanceof Cell cell
                && cell.isBlocked()
                && Math.abs(cell.height() - z) < skin;
    }

    private double headroom(double range) {
        return Math.min(2 * range, space.ceilingAbove(shape, place.x, place.y, z + skin, range, hit) - z - skin);
    }

    private double floorUnder(RailPoint at, double above, double below) {
        return space.floorBelow(shape, at.x, at.y, z + skin + above, skin + above + below, hit);
    }

    private boolean isSteep() {
        return hit.normalZ() < settings.flattestNormal;
    }

    /** Sets {@link #ahead} to the place that far along the rail. */
    private boolean canLeaveAlongRail(double distance) {
        if (!fits(rail.at(place.s + distance, ahead), z)) {
            return false;
        }
        double side = Math.copySign(shape.radius() - skin, distance);
        return !runsIntoAnother(
                edge,
                place.x + side * place.tangentX,
                place.y + side * place.tangentY,
                ahead.x - place.x,
                ahead.y - place.y,
                0);
    }

    /** Whether a part of the shape, which is free where it is, meets something on that move. */
    private boolean runsIntoAnother(Shape part, double x, double y, double dx, double dy, double dz) {
        return !space.sweep(part, x, y, z + skin, 0, 0, 0, Mask.MOVEMENT, hit)
                && space.sweep(part, x, y, z + skin, dx, dy, dz, Mask.MOVEMENT, hit);
    }

    private boolean fits(RailPoint at, double height) {
        return !space.sweep(shape, at.x, at.y, height + skin, 0, 0, 0, Mask.MOVEMENT, hit);
    }

    private void standOn(double floor) {

        normalX = hit.normalX();
        normalY = hit.normalY();
        normalZ = hit.normalZ();
        floorVelocityX = hit.velocityX();
        floorVelocityY = hit.velocityY();
        floorVelocityZ = hit.velocityZ();
        surface = hit.surface();
        // A sweep stops a hair short, which must not add up. Under a ceiling, the feet stay in the floor's skin and the
        // next step stops.
        double rise = floor - z;
        if (Math.abs(rise) > 1e-4 * skin && (rise < 0 || headroom(rise) >= rise)) {
            z = floor;
        }
    }
}
