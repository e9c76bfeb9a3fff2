package dev.drover.bench.peers;

import dev.drover.body.Kind;
import dev.drover.geometry.Vec3;
import dev.drover.world.MovementClass;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.StraightPathItem;
import org.recast4j.detour.io.MeshDataReader;

/** A navigation mesh that Recast has baked in C++, on which recast4j finds paths. */
public final class RecastBake {
    private static final int CORNERS_OF_POLYGON = 6;
    private static final int MOST_TURNS = 1024;
    private static final float[] SEARCHED = {1, 1, 1};

    private final double millis;
    private final NavMeshQuery query;
    private final QueryFilter filter = new DefaultQueryFilter();

    private RecastBake(ByteBuffer answer) throws IOException {
        millis = answer.getFloat();
        query = new NavMeshQuery(
                new NavMesh(new MeshDataReader().read32Bit(answer.slice(), CORNERS_OF_POLYGON), CORNERS_OF_POLYGON, 0));
    }

    /** {@code corners} has nine numbers for each triangle. The result is empty if the compiler or Recast is missing. */
    public static Optional<RecastBake> of(double[] corners, double cellSize, Kind kind)
            throws IOException, InterruptedException {
        Optional<Path> driver = Drivers.compile("recast_driver.cpp");
        if (driver.isEmpty()) {
            return Optional.empty();
        }
        ByteBuffer input =
                ByteBuffer.allocate(Float.BYTES * (6 + corners.length)).order(ByteOrder.nativeOrder());
        MovementClass legs = kind.movementClass();
        for (double setting : new double[] {
            cellSize, kind.radius(), kind.height(), legs.stepHeight(1), legs.maxSlope(), corners.length / 9.0
        }) {
            input.putFloat((float) setting);
        }
        for (int at = 0; at < corners.length; at += 3) {
            for (float coordinate : withYUp(new Vec3(corners[at], corners[at + 1], corners[at + 2]))) {
                input.putFloat(coordinate);
            }
        }
        Process process = new ProcessBuilder(driver.get().toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream out = process.getOutputStream()) {
            out.write(input.array());
        }
        byte[] answer = process.getInputStream().readAllBytes();
        if (process.waitFor() != 0) {
            throw new IOException("the Recast driver has failed");
        }
        return Optional.of(new RecastBake(ByteBuffer.wrap(answer).order(ByteOrder.nativeOrder())));
    }

    /** The best of five bakes. */
    public double millis() {
        return millis;
    }

    /** The length of the way as seen from above, or NaN if there is none. */
    public double route(Vec3 from, Vec3 to) {
        FindNearestPolyResult start = query.findNearestPoly(withYUp(from), SEARCHED, filter).result;
        FindNearestPolyResult end = query.findNearestPoly(withYUp(to), SEARCHED, filter).result;
        List<Long> polygons = start.getNearestRef() == 0 || end.getNearestRef() == 0
                ? List.of()
                : query.findPath(
                                start.getNearestRef(),
                                end.getNearestRef(),
                                start.getNearestPos(),
                                end.getNearestPos(),
                                filter)
                        .result;
        if (polygons.isEmpty() || polygons.get(polygons.size() - 1) != end.getNearestRef()) {
            return Double.NaN;
        }
        List<StraightPathItem> turns =
                query.findStraightPath(start.getNearestPos(), end.getNearestPos(), polygons, MOST_TURNS, 0).result;
        double length = 0;
        for (int turn = 1; turn < turns.size(); turn++) {
            float[] before = turns.get(turn - 1).getPos();
            float[] after = turns.get(turn).getPos();
            length += Math.hypot(after[0] - before[0], after[2] - before[2]);
        }
        return length;
    }

    private static float[] withYUp(Vec3 point) {
        return new float[] {(float) point.x(), (float) point.z(), (float) -point.y()};
    }
}
