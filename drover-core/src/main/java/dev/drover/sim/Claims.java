package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The places that agents have reserved, filed by squares. */
final class Claims {
    record Claim(AgentId owner, Vec3 place, double radius) {}

    private final double squareSize;
    private final Map<Long, List<Claim>> bySquare = new HashMap<>();
    private double largestRadius;

    Claims(double scale) {
        squareSize = 4 * scale;
    }

    void add(Claim claim) {
        largestRadius = Math.max(largestRadius, claim.radius());
        bySquare.computeIfAbsent(squareOf(claim), fresh -> new ArrayList<>(2)).add(claim);
    }

    void remove(Claim claim) {
        bySquare.computeIfPresent(
                squareOf(claim), (square, claims) -> claims.remove(claim) && claims.isEmpty() ? null : claims);
    }

    void clear() {
        bySquare.clear();
    }

    /** Whether a body there would overlap the place of another owner. */
    boolean isTaken(AgentId asker, Vec3 place, double radius) {
        int rings = Numbers.ceil((radius + largestRadius) / squareSize);
        if (bySquare.size() < 4.0 * rings * rings) {
            return bySquare.values().stream().anyMatch(claims -> overlaps(claims, asker, place, radius));
        }
        for (int row = -rings; row <= rings; row++) {
            for (int column = -rings; column <= rings; column++) {
                if (overlaps(bySquare.getOrDefault(squareOf(place, column, row), List.of()), asker, place, radius)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean overlaps(List<Claim> claims, AgentId asker, Vec3 place, double radius) {
        for (int index = 0; index < claims.size(); index++) {
            Claim claim = claims.get(index);
            if (!claim.owner().equals(asker) && claim.place().distanceTo(place) < claim.radius() + radius) {
                return true;
            }
        }
        return false;
    }

    private long squareOf(Claim claim) {
        return squareOf(claim.place(), 0, 0);
    }

    private long squareOf(Vec3 place, int columns, int rows) {
        return Numbers.mix(((long) (Numbers.floor(place.y() / squareSize) + rows) << 32)
                + Numbers.floor(place.x() / squareSize)
                + columns);
    }
}
