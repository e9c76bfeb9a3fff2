package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.world.Terrain;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingAiTest {
    private static final String MAP = "type octile\nheight 2\nwidth 3\nmap\n.@G\nTSW\n";

    @Test
    void aMapIsReadHoweverItWasSaved() throws IOException {
        for (String form : List.of(
                MAP,
                MAP.replace("\n", "\r\n"),
                MAP.replace("\n", "\r"),
                "\ufeff" + MAP.strip(),
                MAP.replace("\n", " \n\n"),
                MAP.replace("height 2\nwidth 3", "Width\t3\nheight  2"))) {
            Terrain terrain = MovingAi.readMap(holding(form), "a.map");
            assertThat(IntStream.range(0, terrain.width() * terrain.height())
                            .filter(cell -> terrain.cell(cell % 3, cell / 3).isBlocked()))
                    .containsExactly(1, 3, 5);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "TSW|TS|a.map:6: row 1 has 2 cells",
                "TSW|''|ends after 1 rows",
                "height 2|height 1|a.map:6: the map has more rows",
                "width 3|width 99999|a.map:3: width must be a whole number from 1 to 8192",
                "type octile|<map>|a.map:1: a Moving AI map starts with"
            })
    void aBrokenMapIsExplained(String right, String wrong, String message) {
        assertThatThrownBy(() -> MovingAi.readMap(holding(MAP.replace(right, wrong)), "a.map"))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void queriesMayUseTabsOrSpacesAndMustSuitTheMap() throws IOException {
        String queries = "version 1.0\r\n0\tmy maps/a.map\t3\t2\t0\t0\t2\t1\t2.4\r\n\r\n1 a.map 3 2 1 1 1 1 0";
        assertThat(MovingAi.readQueries(holding(queries), "a.scen", new Terrain(3, 2)))
                .containsExactly(new MovingAi.Query(0, 0, 2, 1), new MovingAi.Query(1, 1, 1, 1));
        assertThatThrownBy(() -> MovingAi.readQueries(holding(queries), "a.scen", new Terrain(4, 2)))
                .hasMessageContaining("a.scen:2: this query is for a map of 3 x 2");
    }

    private static Assets holding(String text) {
        return path -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
}
