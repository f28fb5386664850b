package dev.bitlint.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Checkstyle's XML, which Jenkins, TeamCity and reviewdog read. */
final class CheckstyleReport {
    /** The Checkstyle version whose layout this follows. */
    private static final String VERSION = "8.0";

    private CheckstyleReport() {}

    static void write(Report report, Writer out) throws IOException {
        Map<String, List<Alert>> files =
                Alert.of(report).stream().collect(groupingBy(Alert::path, TreeMap::new, toList()));
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument();
            xml.writeCharacters("\n");
            xml.writeStartElement("checkstyle");
            xml.writeAttribute("version", VERSION);
            for (Map.Entry<String, List<Alert>> file : files.entrySet()) {
                file(xml, file.getKey(), file.getValue());
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    private static void file(XMLStreamWriter xml, String path, List<Alert> alerts) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("file");
        xml.writeAttribute("name", Printable.of(path));
        for (Alert alert : alerts) {
            Finding finding = alert.finding();
            xml.writeCharacters("\n    ");
            xml.writeEmptyElement("error");
            xml.writeAttribute("line", Integer.toString(finding.region().line()));
            xml.writeAttribute("column", Integer.toString(finding.region().column()));
            xml.writeAttribute(
                    "severity",
                    finding.severity() == Severity.NOTE
                            ? "info"
                            : finding.severity().label());
            xml.writeAttribute("message", Reasons.withMessage(finding, "; "));
            xml.writeAttribute("source", "bitlint." + finding.rule());
        }
        xml.writeCharacters("\n  ");
        xml.writeEndElement();
    }
}
