package dev.drover.samples.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves the built page to this computer alone. A browser does not load WebAssembly from a file. */
public final class PageServer {
    private static final Map<String, String> TYPES = Map.of(
            "/index.html", "text/html",
            "/style.css", "text/css",
            "/classes.wasm-runtime.js", "text/javascript",
            "/classes.wasm", "application/wasm");

    private PageServer() {}

    /** The argument is the folder of the page. */
    public static void main(String[] arguments) throws IOException {
        System.out.println("Open " + addressOf(start(Path.of(arguments[0]))) + ", and press Ctrl+C when you are done.");
    }

    static HttpServer start(Path folder) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> answer(exchange, folder));
        server.start();
        return server;
    }

    static String addressOf(HttpServer server) {
        return "http://localhost:" + server.getAddress().getPort() + "/";
    }

    private static void answer(HttpExchange exchange, Path folder) throws IOException {
        try (exchange) {
            String asked = exchange.getRequestURI().getPath();
            String name = asked.equals("/") ? "/index.html" : asked;
            String type = TYPES.get(name);
            if (type == null) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, -1);
                return;
            }
            byte[] content = Files.readAllBytes(folder.resolve(name.substring(1)));
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, content.length);
            exchange.getResponseBody().write(content);
        }
    }
}
