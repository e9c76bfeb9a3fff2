package dev.drover.level.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.drover.geometry.Vec2;
import dev.drover.world.Solid;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvexPiecesTest {
    /** Corners on a small lattice make outlines that touch, cross, repeat and run back along themselves. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void thePiecesOfAnyOutlineAreConvexAndCoverItsInsideOnce(boolean isOnLattice) {
        SplittableRandom random = new SplittableRandom(1);
        for (int scene = 0; scene < 1500; scene++) {
            List<Vec2> outline = Stream.generate(() -> isOnLattice
                            ? new Vec2(random.nextInt(5), random.nextInt(5))
                            : new Vec2(random.nextDouble(4), random.nextDouble(4)))
                    .limit(random.nextInt(2, 12))
                    .toList();
            List<Solid> pieces = ConvexPieces.of(outline).stream()
                    .map(piece -> Solid.prism(piece, 0, 1))
                    .toList();

            for (int probe = 0; probe < 30; probe++) {
                Vec2 at = new Vec2(random.nextDouble(4), random.nextDouble(4));
                assertThat(pieces.stream()
                                .filter(piece -> piece.covers(at.x(), at.y()))
                                .count())
                        .as("%s at %s", outline, at)
                        .isEqualTo(crossingsRightOf(at, outline) % 2);
            }
        }
    }

    @Test
    void aLongOutlineIsCutAndALongerOneRefused() {
        assertThat(ConvexPieces.of(circle(Trapezoids.MAX_CORNERS))).hasSizeBetween(1, Trapezoids.MAX_CORNERS);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPieces.of(circle(Trapezoids.MAX_CORNERS + 1)))
                .withMessageContaining("at most 4096 corners");
    }

    private static List<Vec2> circle(int corners) {
        return IntStream.range(0, corners)
                .mapToObj(corner -> new Vec2(50, 0).rotated(360.0 * corner / corners))
                .toList();
    }

    private static long crossingsRightOf(Vec2 point, List<Vec2> outline) {
        return IntStream.range(0, outline.size())
                .filter(index -> {
                    Vec2 from = outline.get(index);
                    Vec2 to = outline.get((index + 1) % outline.size());
                    return (from.y() > point.y()) != (to.y() > point.y())
                            && from.x() + (to.x() - from.x()) * (point.y() - from.y()) / (to.y() - from.y())
                                    > point.x();
                })
                .count();
    }
}
