package dev.bitlint.source;

import java.io.File;
import spoon.reflect.cu.position.CompoundSourcePosition;
import spoon.reflect.declaration.CtElement;

/**
 * Where an element stands. As in Spoon, an expression takes in its casts, its brackets and the semicolon of a statement.
 * Unlike Spoon's own, a column always counts chars from 1.
 *
 * @param end one past its last char
 * @param core of a declaration its name, of anything else the element without its label, casts and semicolon
 */
public record Position(ModelledFile file, int start, int end, Span core) implements CompoundSourcePosition {
    public static Position of(CtElement element) {
        return (Position) element.getPosition();
    }

    @Override
    public boolean isValidPosition() {
        return true;
    }

    @Override
    public File getFile() {
        return file.getFile();
    }

    @Override
    public ModelledFile getCompilationUnit() {
        return file;
    }

    @Override
    public int getLine() {
        return file.lines().lineOf(start);
    }

    @Override
    public int getEndLine() {
        return file.lines().lineOf(end - 1);
    }

    @Override
    public int getColumn() {
        return start - file.lines().startOf(getLine()) + 1;
    }

    @Override
    public int getEndColumn() {
        return end - file.lines().startOf(getEndLine());
    }

    @Override
    public int getSourceStart() {
        return start;
    }

    @Override
    public int getSourceEnd() {
        return end - 1;
    }

    @Override
    public int getDeclarationStart() {
        return start;
    }

    @Override
    public int getDeclarationEnd() {
        return end - 1;
    }

    @Override
    public int getNameStart() {
        return core.start();
    }

    @Override
    public int getNameEnd() {
        return core.end() - 1;
    }

    @Override
    public String toString() {
        return "(" + getFile() + ":" + getLine() + ")";
    }
}
