package dev.drover.replay;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;

/**
 * Wraps a tape in the player. All that a user has named is inside the packed tape, so none of it can be taken for
 * markup.
 */
final class Page {
    /** Modules, in the order of their imports. They become one script, since a page on disk may load no others. */
    private static final List<String> SCRIPTS = List.of(
            "tape.js",
            "story.js",
            "dom.js",
            "view.js",
            "raster.js",
            "level.js",
            "shapes.js",
            "bodies.js",
            "scene.js",
            "legend.js",
            "panel.js",
            "roster.js",
            "timeline.js",
            "player.js",
            "address.js",
            "input.js",
            "main.js");

    private Page() {}

    static void write(Tape head, Tape tape, OutputStream out) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            head.writeTo(gzip);
            tape.writeTo(gzip);
        }
        StringBuilder script = new StringBuilder();
        for (String name : SCRIPTS) {
            script.append(resource(name).replaceAll("(?m)^import .*\\R|^export ", ""));
        }
        String page = resource("page.html")
                .replace("/* style */", resource("page.css"))
                .replace("/* script */", script);
        int gap = page.indexOf("</data>");
        out.write(page.substring(0, gap).getBytes(StandardCharsets.UTF_8));
        out.write(Base64.getEncoder().encode(packed.toByteArray()));
        out.write(page.substring(gap).getBytes(StandardCharsets.UTF_8));
        out.flush();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
