package dev.bitlint.lsp;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.fix.Round;
import dev.bitlint.report.Reasons;
import dev.bitlint.scan.settings.RuleCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** What a user can do about the findings of a file: fix them, suppress them, or read about them. */
record Actions(Checked checked, Pages pages, Abilities abilities) {
    private static final String FIX_ALL = CodeActionKind.SourceFixAll + ".bitlint";
    static final List<String> KINDS = List.of(CodeActionKind.QuickFix, FIX_ALL);

    List<Either<Command, CodeAction>> answering(CodeActionParams request) {
        List<String> only = Objects.requireNonNullElse(request.getContext().getOnly(), List.of());
        List<CodeAction> actions = new ArrayList<>();
        if (only.isEmpty() || isAmong(CodeActionKind.QuickFix, only)) {
            actions.addAll(onLinesOf(request.getRange()));
        }
        Round equivalents = Round.of(checked.findings(), false);
        if (isAmong(FIX_ALL, only) && canEdit() && !equivalents.isEmpty()) {
            actions.add(editing("Apply bitlint's equivalent fixes", FIX_ALL, editsOf(equivalents)));
        }
        return actions.stream().map(Either::<Command, CodeAction>forRight).toList();
    }

    private static boolean isAmong(String kind, List<String> wanted) {
        return wanted.stream().anyMatch(each -> (kind + ".").startsWith(each + "."));
    }

    /** A fix was proven on the analysed text, and holds for no other. */
    private boolean canEdit() {
        return checked.file().reasonForStandIn().isEmpty();
    }

    private List<CodeAction> onLinesOf(Range range) {
        List<CodeAction> fixes = new ArrayList<>();
        List<CodeAction> suppressions = new ArrayList<>();
        List<CodeAction> explanations = new ArrayList<>();
        for (Finding finding : checked.findings()) {
            if (checked.file()
                    .rangeOf(finding.region())
                    .filter(own -> shareLine(own, range))
                    .isEmpty()) {
                continue;
            }
            Diagnostic diagnostic = new Diagnostics(checked, pages).of(finding).orElseThrow();
            Fix fix = finding.fix();
            if (canEdit() && fix != null) {
                add(fixes, fixing(fix), diagnostic);
            }
            if (canEdit() && !finding.rule().equals(RuleCatalog.UNUSED_SUPPRESSION)) {
                add(suppressions, suppressing(finding), diagnostic);
            }
            add(explanations, explaining(finding.rule()), diagnostic);
        }
        return Stream.of(fixes, suppressions, explanations)
                .flatMap(List::stream)
                .toList();
    }

    private static boolean shareLine(Range one, Range other) {
        return one.getStart().getLine() <= other.getEnd().getLine()
                && other.getStart().getLine() <= one.getEnd().getLine();
    }

    /** Findings of one rule on one line share their suppression and their page. */
    private static void add(List<CodeAction> actions, CodeAction action, Diagnostic diagnostic) {
        for (CodeAction known : actions) {
            if (known.getTitle().equals(action.getTitle()) && Objects.equals(known.getEdit(), action.getEdit())) {
                known.getDiagnostics().add(diagnostic);
                return;
            }
        }
        action.setDiagnostics(new ArrayList<>(List.of(diagnostic)));
        actions.add(action);
    }

    /** Editors apply a preferred fix unread, so a repair is never one. */
    private CodeAction fixing(Fix fix) {
        CodeAction action = editing(
                Reasons.kind(fix) + ": " + Reasons.previewLine(fix),
                CodeActionKind.QuickFix,
                editsOf(new Round(List.of(fix))));
        action.setIsPreferred(fix.kind() == Fix.Kind.EQUIVALENT);
        return action;
    }

    private List<TextEdit> editsOf(Round round) {
        Text text = checked.file().analysed();
        return new Difference(text, new Text(round.applyTo(text.content()))).edits();
    }

    private CodeAction suppressing(Finding finding) {
        Text text = checked.file().analysed();
        Position place = text.position(finding.region().start());
        int line = place.getLine();
        String before = text.line(line).substring(0, place.getCharacter());
        String directive = "bitlint:ignore " + finding.rule();
        String comment = "/* " + directive + " */ ";
        // A comment above the line could land inside a text block or another comment, or before a byte-order mark.
        if (line > 0 && !before.contains("\"\"\"") && !before.contains("*/")) {
            String indent =
                    before.substring(0, before.length() - before.stripLeading().length());
            place = new Position(line, 0);
            comment = indent + "// " + directive + text.endOf(line - 1);
        }
        return editing(
                "Suppress " + finding.rule() + " here",
                CodeActionKind.QuickFix,
                List.of(new TextEdit(new Range(place, place), comment)));
    }

    private static CodeAction explaining(String rule) {
        CodeAction action = new CodeAction("Explain " + rule);
        action.setKind(CodeActionKind.QuickFix);
        action.setCommand(new Command(action.getTitle(), Pages.COMMAND, List.of(rule)));
        return action;
    }

    /** With the version, an editor refuses the edits if the text has changed since. */
    private CodeAction editing(String title, String kind, List<TextEdit> edits) {
        Document document = checked.file().document();
        CodeAction action = new CodeAction(title);
        action.setKind(kind);
        action.setEdit(
                abilities.checksVersions()
                        ? new WorkspaceEdit(List.of(Either.forLeft(new TextDocumentEdit(
                                new VersionedTextDocumentIdentifier(document.uri(), document.version()), edits))))
                        : new WorkspaceEdit(Map.of(document.uri(), edits)));
        return action;
    }
}
