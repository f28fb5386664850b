package dev.bitlint.source;

import java.util.IdentityHashMap;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.BinaryExpression;
import org.eclipse.jdt.internal.compiler.ast.Block;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.OperatorIds;
import org.eclipse.jdt.internal.compiler.ast.StringLiteral;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.parser.Parser;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Builds the compiler's tree, with comments kept out of all offsets and with the offsets inside brackets recorded. */
final class TreeParser extends Parser {
    private IdentityHashMap<Expression, Span> bracketed = new IdentityHashMap<>();

    private final QuickScanner quick = new QuickScanner(options);
    private int shiftedEnd;
    private long tokens;

    TreeParser(int release) {
        super(Dialect.reporter(release), false);
        reportSyntaxErrorIsRequired = false;
        scanner = quick;
    }

    /** How many it has read in all. */
    long tokens() {
        return tokens;
    }

    /** Leaves out the bodies of methods and initialiser blocks. */
    CompilationUnitDeclaration declarations(Input input, Outline outline, IdentityHashMap<Expression, Span> spans) {
        quick.knowBodies(outline.bodies().braces);
        bracketed = spans;
        return dietParse(input, input.newResult());
    }

    void body(
            ASTNode member,
            TypeDeclaration type,
            CompilationUnitDeclaration unit,
            IdentityHashMap<Expression, Span> spans) {
        bracketed = spans;
        scanner.setSource(unit.compilationResult.compilationUnit.getContents());
        if (member instanceof AbstractMethodDeclaration method) {
            method.parseStatements(this, unit);
        } else if (member instanceof Initializer block) {
            block.parseStatements(this, type, unit);
        }
    }

    @Override
    protected int resumeOnSyntaxError() {
        throw new BadSourceException("a file changed during the scan");
    }

    @Override
    public void checkComment() {
        scanner.commentPtr = -1;
    }

    @Override
    public int flushCommentsDefinedPriorTo(int position) {
        scanner.commentPtr = -1;
        return position;
    }

    /** The parser calls this to widen an expression by its brackets, and to place a cast. */
    @Override
    protected void updateSourcePosition(Expression expression) {
        if (expression.sourceEnd > 0) {
            bracketed.putIfAbsent(expression, Span.of(expression.sourceStart, expression.sourceEnd + 1));
        }
        super.updateSourcePosition(expression);
    }

    /** The stock parser reuses the nodes of a long sum, and their offsets with them. */
    @Override
    protected void consumeBinaryExpression(int operator) {
        Expression left = expressionStack[expressionPtr - 1];
        if (operator == OperatorIds.PLUS && !(left instanceof StringLiteral)) {
            expressionLengthPtr--;
            Expression right = expressionStack[expressionPtr--];
            expressionStack[expressionPtr] = new BinaryExpression(left, right, operator);
        } else {
            super.consumeBinaryExpression(operator);
        }
    }

    /** Spoon passes over an empty statement, and then takes the next thing for the body of a loop. */
    @Override
    protected void consumeEmptyStatement() {
        super.consumeEmptyStatement();
        Block empty = new Block(0);
        empty.sourceStart = astStack[astPtr].sourceStart;
        empty.sourceEnd = astStack[astPtr].sourceEnd;
        astStack[astPtr] = empty;
    }

    @Override
    protected TerminalToken fetchNextToken() throws InvalidInputException {
        shiftedEnd = scanner.currentPosition;
        tokens++;
        return super.fetchNextToken();
    }

    /** The stock parser ends it before the type's arguments. */
    @Override
    protected void consumeInstanceOfExpression() {
        super.consumeInstanceOfExpression();
        expressionStack[expressionPtr].sourceEnd = shiftedEnd - 1;
    }

    @Override
    protected void consumeInstanceOfExpressionWithName() {
        super.consumeInstanceOfExpressionWithName();
        expressionStack[expressionPtr].sourceEnd = shiftedEnd - 1;
    }
}
