package dev.bitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ServerCommandTest extends CommandTest {
    private final ObjectMapper json = new ObjectMapper();

    @Test
    void standardOutputCarriesOnlyTheProtocol() throws Exception {
        project.write("rule/Noisy.java", """
                import dev.bitlint.api.*;
                public class Noisy implements Rule {
                    public Noisy() { System.out.println("noise"); }
                    public String id() { return "acme-noisy"; }
                    public java.util.List<Subscription> subscriptions() { return java.util.List.of(Subscription.bitOperator()); }
                    public void check(dev.bitlint.ir.Node node, Check check) { System.out.println("more noise"); }
                }
                """);
        project.write("resources/acme-noisy.md", "# acme-noisy\n\nPrints.\n");
        project.write("resources/" + RuleJar.SERVICES, "Noisy");
        RuleJar.build(project.path("rule"), project.path("resources"), project.path("noisy.jar"));
        Files.createDirectory(project.path("temporary"));
        Process server = project.start(
                "$JAVA -Djava.io.tmpdir=temporary $BITLINT server --stdio --rule-jar noisy.jar --class-path gone.jar");
        try {
            send(server, Map.of("id", 1, "method", "initialize", "params", Map.of("capabilities", Map.of())));
            assertEquals(
                    "bitlint", receive(server).at("/result/serverInfo/name").asText());
            String uri = project.path("Bits.java").toUri().toString();
            Map<String, ?> item =
                    Map.of("uri", uri, "languageId", "java", "version", 1, "text", Project.type(Project.bug("é")));
            send(server, Map.of("method", "textDocument/didOpen", "params", Map.of("textDocument", item)));
            assertTrue(
                    receive(server).at("/params/diagnostics/0/message").asText().contains("1 << é"));
            send(server, Map.of("id", 2, "method", "shutdown"));
            assertEquals(2, receive(server).get("id").asInt());
            send(server, Map.of("method", "exit"));
            assertEquals(-1, server.getInputStream().read());
            assertEquals(0, server.waitFor());
            assertTrue(new String(server.getErrorStream().readAllBytes(), UTF_8).contains("more noise"));
            assertEquals(0, project.path("temporary").toFile().list().length);
        } finally {
            server.getOutputStream().close();
        }
    }

    @Test
    void takesNoPaths() {
        project.run("server", "src").exits(2).says("src");
        assertFalse(project.run("server", "--help")
                .exits(0)
                .prints("--class-path")
                .out()
                .contains("PATH..."));
    }

    @Test
    void otherCommandsDoNotLoadIt() throws Exception {
        String loaded =
                project.shell("$JAVA -verbose:class $BITLINT rules").exits(0).out();
        assertTrue(loaded.contains(ServerCommand.class.getName()));
        assertFalse(loaded.contains("lsp4j") || loaded.contains("gson") || loaded.contains("dev.bitlint.lsp"));
    }

    private void send(Process server, Map<String, ?> message) throws IOException {
        byte[] body = json.writeValueAsBytes(message);
        server.getOutputStream().write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
        server.getOutputStream().write(body);
        server.getOutputStream().flush();
    }

    private JsonNode receive(Process server) throws IOException {
        InputStream in = server.getInputStream();
        StringBuilder header = new StringBuilder();
        while (header.indexOf("\r\n\r\n") < 0 && header.length() < 100) {
            header.append((char) in.read());
        }
        assertTrue(header.toString().matches("Content-Length: \\d+\r\n\r\n"), header::toString);
        return json.readTree(in.readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", ""))));
    }
}
