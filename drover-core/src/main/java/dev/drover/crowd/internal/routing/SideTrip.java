package dev.drover.crowd.internal.routing;

import dev.drover.body.internal.StallWatch;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** A short path on which one body leaves its route or its place, and whom it waits for at the end, if anybody. */
public final class SideTrip {
    /** In response times: a body that gets no further along its trip for this long is stuck. */
    public static final double STUCK = 4;

    public final int agent;
    public final Path path;

    /** Null unless it makes way. */
    public @Nullable Passing passing;

    /** The point of the path that it heads for. */
    public int next;

    /** Whether it has got to the end. */
    public boolean waits;

    /** It watches the length that is left. */
    public final StallWatch stall = new StallWatch();

    /**
     * Why a body makes way.
     *
     * @param ticket shared by all who make way for one leader. The lower has the right of way
     * @param leader the agent that all of them let through
     * @param passer the agent that this one waits for: the leader, or another on its way to a refuge
     * @param junction the place on the passer's way that it must get past
     * @param along the direction in which the passer goes there
     * @param goesLast whether the passer first waits for this one, because the two change places
     */
    public record Passing(int ticket, int leader, int passer, Vec3 junction, Vec2 along, boolean goesLast) {}

    public SideTrip(int agent, Path path, @Nullable Passing passing) {
        this.agent = agent;
        this.path = path;
        this.passing = passing;
    }

    /** One that ends with its path. */
    public static SideTrip alone(int agent, Path path) {
        return new SideTrip(agent, path, null);
    }

    void save(StateWriter out) {
        out.putInt(agent);
        path.save(out);
        out.putOptional(passing, (each, same) -> {
            same.putInts(new int[] {each.ticket, each.leader, each.passer}, 3);
            same.putVec3(each.junction);
            same.putVec2(each.along);
            same.putBoolean(each.goesLast);
        });
        out.putInt(next);
        out.putBoolean(waits);
        stall.save(out);
    }

    /** Every agent in it must be below the limit. */
    static SideTrip read(StateReader in, int indexLimit) {
        SideTrip trip = new SideTrip(
                readAgent(in, indexLimit),
                Path.read(in),
                in.getOptional(same -> new Passing(
                        same.getInt(),
                        readAgent(same, indexLimit),
                        readAgent(same, indexLimit),
                        new Vec3(Resume.number(same), Resume.number(same), Resume.number(same)),
                        Resume.vec2(same),
                        same.getBoolean())));
        Resume.require(!trip.path.isEmpty(), "a side trip has no path");
        trip.next = trip.path.requireIndex(in.getInt());
        trip.waits = in.getBoolean();
        trip.stall.restore(in);
        return trip;
    }

    private static int readAgent(StateReader in, int indexLimit) {
        return Require.between("an agent of a side trip", in.getInt(), 0, indexLimit - 1);
    }
}
