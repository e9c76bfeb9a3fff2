package dev.drover.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.debug.Colors;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
    private static final String SCENE = """
            drover: 1
            map: {size: [20, 10]}
            duration: 1
            changes: [{block: [15, 0, 20, 5]}]
            kinds: {soldier: {radius: 0.4, speed: 2}}
            groups: [{name: blue, kind: soldier, at: [[2, 2.25], [4, 8]]}]
            orders: [{who: blue, moveEachTo: [[12, 2.25], [4, 1]]}]
            """;

    @TempDir
    Path folder;

    private String out;
    private String err;

    @Test
    void aTraceHasTheStartEveryNthTickAndTheEnd() throws IOException {
        assertThat(drover(
                        "run",
                        file("scene.yaml", SCENE),
                        "--trace",
                        folder.resolve("trace.csv"),
                        "--trace-every",
                        20,
                        "--json"))
                .isZero();
        List<String> rows = Files.readAllLines(folder.resolve("trace.csv"));
        assertThat(rows).startsWith("tick,agent,x,y,z,heading,status", "0,0,2.000000,2.250000,0.000000,0.000000,idle");
        assertThat(rows.stream().skip(1).map(row -> row.substring(0, row.indexOf(',') + 2)))
                .containsExactly("0,0", "0,1", "20,0", "20,1", "30,0", "30,1");
        assertThat(rows.get(6)).matches("30,1,4\\.000000,6\\.\\d{6},0\\.000000,-(89|90)\\.\\d{6},moving");
        assertThat(out)
                .matches(
                        "\\{\"ticks\":30,\"agents\":2,\"hash\":\"[0-9a-f]{16}\",\"msPerTick\":[0-9.E-]+,\"statuses\":\\{.*\"moving\":2.*}}\\R");
        assertThat(err).isEmpty();
    }

    @Test
    void aModelIsDescribedAndAStoreyCutsAwayWhatIsAboveIt() throws IOException {
        Path picture = folder.resolve("keep.png");
        List<Integer> colors = new ArrayList<>();
        for (int storey : new int[] {0, 5}) {
            assertThat(drover(
                            "map",
                            "examples/levels/keep.obj",
                            "--z-up",
                            "--json",
                            "--png",
                            picture,
                            "--storey",
                            storey,
                            "--view",
                            "-33,1,-31,3"))
                    .isZero();
            colors.add(ImageIO.read(picture.toFile()).getRGB(400, 400) & 0xFFFFFF);
        }

        assertThat(out).contains("\"bounds\":[-48.0,-32.0,0.0,30.0,22.0,6.0]");
        // The view is of the top of a hill.
        assertThat(colors.get(0)).isEqualTo(Colors.GROUND).isNotEqualTo(colors.get(1));
    }

    @Test
    void completionKnowsTheCommandsAndTheirOptions() {
        assertThat(drover("completion")).isZero();
        assertThat(out).contains("complete -F _complete_drover", "_picocli_drover_run", "--trace-every");
    }

    @Test
    void aReplayThatCannotBeMadeIsRefusedBeforeTheRun() throws IOException {
        Path page = folder.resolve("page.html");
        assertThat(drover("run", file("scene.yaml", SCENE), "--replay", page, "--watch", "red"))
                .isEqualTo(2);
        assertThat(err).contains("scene.yaml has no agent \"red\"", "[blue]");
        assertThat(drover("run", file("long.yaml", SCENE.replace("duration: 1", "duration: 900000")), "--replay", page))
                .isEqualTo(2);
        assertThat(err).contains("a page holds 20000000");
        assertThat(page).doesNotExist();
    }

    @Test
    void picturesShowTheWallsAndTheAgentsWhereTheyAre() throws IOException {
        Path gif = folder.resolve("run.gif");
        assertThat(drover(
                        "run",
                        file("scene.yaml", SCENE),
                        "--png",
                        folder.resolve("run.png"),
                        "--gif",
                        gif,
                        "--size",
                        400))
                .isZero();
        BufferedImage still = ImageIO.read(folder.resolve("run.png").toFile());
        assertThat(List.of(still.getWidth(), still.getHeight())).containsExactly(400, 200);
        assertThat(Stream.of(still.getRGB(350, 50), still.getRGB(350, 150), still.getRGB(73, 45))
                        .map(rgb -> rgb & 0xFFFFFF))
                .containsExactly(0x4B5263, 0xF4EFE2, 0x0072B2);
        try (ImageInputStream frames = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(frames).next();
            reader.setInput(frames);
            assertThat(reader.getNumImages(true)).isEqualTo(16);
            assertThat(reader.read(0).getRGB(36, 45) & 0xFFFFFF).isEqualTo(0x0072B2);
        }
    }

    @Test
    void aFailedRunLeavesEveryFileAsItWas() throws IOException {
        Path scene = file("scene.yaml", SCENE);
        Path trace = file("trace.csv", "precious");
        assertThat(drover("run", scene, "--trace", trace, "--png", folder.resolve("nowhere/run.png")))
                .isEqualTo(2);
        assertThat(err).contains("run.png", "its folder does not exist");
        assertThat(drover("run", scene, "--trace", trace, "--png", trace)).isEqualTo(2);
        assertThat(drover("run", scene, "--trace", scene)).isEqualTo(2);
        assertThat(err).contains("this is an input");
        assertThat(trace).hasContent("precious");
        assertThat(scene).hasContent(SCENE);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("scene.yaml", "trace.csv");
    }

    @Test
    void badInputGetsOneMessageAndStatus2() throws IOException {
        assertThat(drover("run", file("wrong.yaml", SCENE.replace("speed", "sped"))))
                .isEqualTo(2);
        assertThat(err).hasLineCount(1).contains("wrong.yaml:5:", "\"speed\"");
        assertThat(drover("run", "missing.yaml")).isEqualTo(2);
        assertThat(err).hasLineCount(1).startsWith("missing.yaml: cannot read the file");
        assertThat(drover("run", "any.yaml", "--threads", 0)).isEqualTo(2);
        assertThat(err).contains("--threads must be from 1 to 256, but is 0");
        assertThat(drover()).isEqualTo(2);
        assertThat(out).isEmpty();
    }

    @Test
    void pathAndMapAnswerForAMovingAiMap() throws IOException {
        Path map = file("a.map", "type octile\nheight 3\nwidth 6\nmap\n....@.\n....@.\n....@.\n");
        Path queries = file(
                "a.scen",
                "version 1\n0 a 6 3 0 0 3 1 0\n0 a 6 3 0 0 5 0 0\n0 a 6 3 0 0 4 0 0\n0 a 6 3 4 0 0 0 0\n0 a 6 3 1 1 1 1 0\n");
        assertThat(drover("path", map, "--queries", queries)).isZero();
        assertThat(out).isEqualTo("query,grid,length\n0,3.414214,3.162278\n1,,\n2,,\n3,,\n4,0.000000,0.000000\n");
        assertThat(drover("map", map, "--json")).isZero();
        assertThat(out).contains("\"width\":6,\"height\":3", "\"blocked\":3");
    }

    @ParameterizedTest
    @CsvSource({"march, 1000", "door, 174", "traffic, 300", "flock, 180", "blockade, 40", "keep, 123"})
    void inEveryExampleAllArrive(String example, int travellers) {
        assertThat(drover("run", "examples/" + example + ".yaml", "--json", "--threads", 2))
                .isZero();
        assertThat(out).contains("\"moving\":0,\"arrived\":" + travellers + ",");
    }

    @ParameterizedTest
    @CsvSource({
        "false, false, 3, false, 3",
        "false, true, 3, false, 2",
        "true, false, 3, false, 3",
        "true, false, 0, false, 6",
        "true, false, 3, true, 2"
    })
    void theTrollPlansForEachSituation(boolean see, boolean saw, int trunk, boolean recent, int tasks) {
        assertThat(drover(
                        "plan",
                        "examples/troll.yaml",
                        "--set",
                        "see=" + see,
                        "--set",
                        "saw = " + saw,
                        "--set",
                        "trunk=" + trunk,
                        "--set",
                        "recent=" + recent))
                .isZero();
        assertThat(out.lines()).hasSize(tasks + 1).endsWith("cost 0");
    }

    @Test
    void aPlanIsPrintedAndExplainedAndItsAbsenceIsNoError() throws IOException {
        Path network = file(
                "net.yaml",
                "{drover: 1, keys: {ammo: 0}, networks: {main: {task: succeed, name: 'say \"é\"', cost: 2.5, when: ammo > 0}}}");
        assertThat(drover("plan", network, "--json", "--set", "ammo=1")).isZero();
        assertThat(out).isEqualToIgnoringNewLines("{\"cost\":2.5,\"steps\":[\"say \\\"é\\\"\"],\"expansions\":1}");
        assertThat(drover("plan", network, "--explain")).isEqualTo(1);
        assertThat(out).contains("REJECTED: needs ammo > 0, but ammo is 0", "no plan");
        assertThat(drover("plan", network, "--set", "amo=1")).isEqualTo(2);
        assertThat(err).startsWith("--set amo=1: there is no key \"amo\"; did you mean \"ammo\"?");
        assertThat(drover("run", network)).isEqualTo(2);
        assertThat(err).contains("this is a network");
    }

    @ParameterizedTest
    @CsvSource({
        "hide, \"hidden\":5",
        "flyers, \"hidden\":7",
        "drones, \"holding\":14",
        "tanks, \"holding\":1",
        "ambush, \"agents\":8"
    })
    void theTacticalExamplesEndAsTheyTell(String example, String ending) throws IOException {
        Path picture = folder.resolve("side.png");
        assertThat(drover("run", "examples/" + example + ".yaml", "--json", "--side", "--png", picture, "--size", 200))
                .isZero();
        assertThat(out).contains(ending);
        BufferedImage image = ImageIO.read(picture.toFile());
        assertThat(image.getRGB(0, image.getHeight() - 1))
                .as("the ground differs from the sky")
                .isNotEqualTo(image.getRGB(0, 0));
    }

    @Test
    void theTowerIsClimbedWithTheCameraOutside() throws IOException {
        Path trace = folder.resolve("hero.csv");
        Path camera = folder.resolve("camera.csv");
        Path picture = folder.resolve("top.png");
        assertThat(drover(
                        "run",
                        "examples/tower.yaml",
                        "--trace",
                        trace,
                        "--camera-trace",
                        camera,
                        "--trace-every",
                        60,
                        "--png",
                        picture,
                        "--size",
                        160))
                .isZero();
        List<String> rows = Files.readAllLines(trace);
        assertThat(rows.get(rows.size() - 1)).matches("\\d+,0,[0-9.]+,[0-9.]+,10\\.800000,.*,idle");
        assertThat(Files.readAllLines(camera)).hasSameSizeAs(rows).startsWith("tick,x,y,z,yaw,pitch");
        assertThat(Files.readAllLines(camera).stream().skip(1).map(row -> row.split(",", -1)))
                .allMatch(row -> Math.hypot(Double.parseDouble(row[1]) - 20, Double.parseDouble(row[2]) - 20) > 10);
        assertThat(ImageIO.read(picture.toFile()).getHeight()).isEqualTo(90);
        assertThat(drover("run", "examples/door.yaml", "--camera-trace", camera))
                .isEqualTo(2);
        assertThat(err).contains("needs a camera");
    }

    @Test
    void aStoryTellsEachPlanAndWhyItEnded() {
        assertThat(drover("run", "examples/guard.yaml", "--explain", "guard")).isZero();
        assertThat(out)
                .containsSubsequence(
                        "plan: [patrol]",
                        "noise is set now holds",
                        "move to noise",
                        "enemy is set now holds",
                        "engage enemy",
                        "hit",
                        "health < 6 now holds",
                        "take cover from lastSeen",
                        "arrived");

        assertThat(drover("run", "examples/guard.yaml", "--explain", "7")).isEqualTo(2);
        assertThat(err).contains("has no agent \"7\"", "[guard, thief]");
    }

    @Test
    void aResumedRunStartsAtTheSavedTickAndEndsAsTheUnbrokenOne() throws IOException {
        Path scene = file("scene.yaml", SCENE);
        Path save = folder.resolve("même 1.save");
        Path trace = folder.resolve("trace.csv");
        assertThat(drover("run", scene, "--save", save, "--save-at", 7)).isZero();
        String hash = out.substring(out.indexOf("hash"));

        assertThat(drover("run", scene, "--resume", save, "--trace", trace, "--trace-every", 20))
                .isZero();
        assertThat(out).endsWith(hash);
        assertThat(Files.readAllLines(trace).stream()
                        .skip(1)
                        .map(row -> row.substring(0, row.indexOf(',')))
                        .distinct())
                .containsExactly("7", "20", "30");

        assertThat(drover("run", scene, "--resume", save, "--save", folder.resolve("early"), "--save-at", 6))
                .isEqualTo(2);
        assertThat(err).contains("--save-at must be from 7 to 30");
        assertThat(drover("run", scene, "--save-at", 6)).isEqualTo(2);
        assertThat(err).contains("needs --save");
        assertThat(drover("run", file("other.yaml", SCENE.replace("speed: 2", "speed: 3")), "--resume", save))
                .isEqualTo(2);
        assertThat(err).startsWith(save + ": this is a save of another scenario");
        assertThat(drover("run", file("short.yaml", SCENE.replace("duration: 1", "duration: 0.1")), "--resume", save))
                .isEqualTo(2);
        assertThat(err).contains("saved at tick 7, but the scenario ends at 3");
        assertThat(drover("run", scene, "--resume", scene)).isEqualTo(2);
        assertThat(err).contains("scene.yaml: this is not a Drover save");
    }

    @Test
    void diffNamesTheAgentAndFieldInWhichTwoSavesDiffer() throws IOException {
        Path one = folder.resolve("one.save");
        Path other = folder.resolve("other.save");
        drover("run", file("one.yaml", SCENE), "--save", one, "--save-at", 0);
        drover("run", file("other.yaml", SCENE.replace("[4, 8]", "[4, 8.5]")), "--save", other, "--save-at", 0);

        assertThat(drover("diff", one, other)).isEqualTo(1);
        assertThat(out.lines()).containsExactly("crowd, agent 1, y: 8.0 against 8.5");
        assertThat(drover("diff", one, one)).isZero();
    }

    @Test
    void mapListsTheLayersOfALevelUntilTheWallsAreNamed() {
        assertThat(drover("map", "examples/levels/village.tmx")).isZero();
        assertThat(out)
                .containsSubsequence("960 cells    ground", "142 cells    walls", "7 objects  things", "--walls");
        assertThat(drover("map", "examples/levels/cave.ldtk", "--level", "Cave", "--walls", "Rock", "--json"))
                .isZero();
        assertThat(out).contains("\"width\":32,\"height\":9", "\"blocked\":78");
        assertThat(drover("map", "examples/door.yaml", "--walls", "walls")).isEqualTo(2);
        assertThat(err).contains("are for Tiled and LDtk files");
    }

    @Test
    void mapSuggestsOptionsThatReadTheWalls() throws IOException {
        Path project = file("game.tiled-project", """
                {"propertyTypes": [{"type": "class", "name": "Tree", "members": [{"name": "impassable", "value": true}]}]}""");
        Path map = file("map.tmx", """
                <map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
                <tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="0" type="Tree"/>
                <tile id="1"><properties><property name="collides" value="true"/></properties></tile>
                <tile id="2"><objectgroup><object width="4" height="4"/></objectgroup></tile></tileset>
                <layer name="World" width="4" height="1"><data encoding="csv">1,2,2,3</data></layer>
                <objectgroup name="NoCollision"><object width="3" height="3"/></objectgroup>
                <objectgroup name="Wallpaper"><object width="3" height="3"/></objectgroup>
                <objectgroup name="Collision Layer"><object width="3" height="3"/></objectgroup></map>""");

        assertThat(drover("map", map)).isZero();
        assertThat(out)
                .containsSubsequence(
                        "--project " + project + " --walls-where impassable",
                        "2 cells with the property \"collides\"",
                        "--walls-where collides",
                        "--walls \"Collision Layer\"",
                        "--tile-shapes")
                .doesNotContain("--walls NoCollision", "--walls Wallpaper");
        assertThat(drover("map", map, "--project", project, "--walls-where", "impassable", "--json"))
                .isZero();
        assertThat(out).contains("\"blocked\":1,\"solids\":0");
        assertThat(drover("map", map, "--tile-shapes", "--json")).isZero();
        assertThat(out).contains("\"blocked\":0,\"solids\":1");
    }

    @Test
    void aPictureInDepthDoesNotGrowToTheTopsOfWallsThatAreShapes() throws IOException {
        Path map = file("map.tmx", """
                <map orientation="orthogonal" width="20" height="10" tilewidth="8" tileheight="8">
                <objectgroup name="walls"><object x="40" width="8" height="40"/></objectgroup></map>""");

        assertThat(drover("map", map, "--walls", "walls", "--depth", "--png", folder.resolve("map.png")))
                .isZero();
        BufferedImage picture = ImageIO.read(folder.resolve("map.png").toFile());
        assertThat(picture.getHeight()).isLessThan(picture.getWidth());
    }

    @Test
    void mapDescribesALevelWhoseTilesetIsMissingAndPathRefusesIt() throws IOException {
        Path map = file("map.tmx", """
                <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
                <tileset firstgid="1" source="gone.tsx"/>
                <layer name="walls" width="2" height="1"><data encoding="csv">1,0</data></layer></map>""");

        assertThat(drover("map", map, "--walls", "walls", "--json")).isZero();
        assertThat(out).contains("\"blocked\":1");
        assertThat(err).contains("gone.tsx");
        assertThat(drover("path", map, "--walls", "walls", "--queries", file("none.scen", "version 1\n")))
                .isEqualTo(2);
        assertThat(err).contains("gone.tsx", "--allow-missing-files");
        assertThat(drover("map", file("set.tsx", "<tileset/>"))).isEqualTo(2);
        assertThat(err).contains("this is a Tiled tileset");
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private int drover(Object... arguments) {
        StringWriter output = new StringWriter();
        StringWriter errors = new StringWriter();
        int status = Main.run(
                new PrintWriter(output),
                new PrintWriter(errors),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        out = output.toString();
        err = errors.toString();
        return status;
    }
}
