package dev.bitlint.source;

import dev.bitlint.source.sieve.BadSourceException;
import dev.bitlint.source.sieve.Dialect;
import dev.bitlint.source.sieve.Input;
import dev.bitlint.source.sieve.Outline;
import dev.bitlint.source.sieve.QuickScanner;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.BinaryExpression;
import org.eclipse.jdt.internal.compiler.ast.Block;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.EitherOrMultiPattern;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.GuardedPattern;
import org.eclipse.jdt.internal.compiler.ast.Initializer;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.OperatorIds;
import org.eclipse.jdt.internal.compiler.ast.StringLiteral;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeParameter;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.impl.StringConstant;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.parser.Parser;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Builds the compiler's tree, with comments kept out of all offsets and with the offsets inside brackets recorded. */
final class TreeParser extends Parser {
    private IdentityHashMap<Expression, Span> bracketed = new IdentityHashMap<>();

    private final QuickScanner quick = new QuickScanner(options);
    private final Inference inference;
    private int[] tableStarts = {};
    private SkippedTables tables = new SkippedTables();
    private int shiftedEnd;
    private long tokens;

    TreeParser(int release, Compilation compilation) {
        super(Dialect.reporter(release), true);
        reportSyntaxErrorIsRequired = false;
        scanner = quick;
        inference = new Inference(compilation);
    }

    /** How many it has read in all. */
    long tokens() {
        return tokens;
    }

    /** Leaves out the bodies of methods and initialiser blocks, and the elements of big tables. */
    CompilationUnitDeclaration declarations(
            Input input, Outline outline, SkippedTables skipped, IdentityHashMap<Expression, Span> spans) {
        tableStarts = outline.bodies().tables;
        tables = skipped;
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

    Expression expression(
            String prefix,
            int start,
            int end,
            CompilationUnitDeclaration unit,
            IdentityHashMap<Expression, Span> spans) {
        bracketed = spans;
        char[] source = unit.compilationResult.compilationUnit.getContents();
        int from = start - prefix.length();
        char[] covered = Arrays.copyOfRange(source, from, start);
        prefix.getChars(0, prefix.length(), source, from);
        try {
            return parseExpression(source, from, end - from, unit, false);
        } finally {
            System.arraycopy(covered, 0, source, from, covered.length);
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
        if (operator == OperatorIds.PLUS
                && !(left instanceof StringLiteral && expressionStack[expressionPtr] instanceof StringLiteral)) {
            expressionLengthPtr--;
            Expression right = expressionStack[expressionPtr--];
            expressionStack[expressionPtr] = new Sum(left, right);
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
        if (currentToken == TerminalToken.TokenNameLBRACE && startsTable(shiftedEnd)) {
            scanner.diet = true;
        }
        return super.fetchNextToken();
    }

    @Override
    public void initialize(boolean isWholeFile) {
        super.initialize(isWholeFile);
        inference.reset();
    }

    @Override
    protected MessageSend newMessageSend() {
        return inference.call(super.newMessageSend().arguments);
    }

    @Override
    protected void consumeExitVariableWithInitialization() {
        if (!Nodes.isInferred((AbstractVariableDeclaration) astStack[astPtr])) {
            Inference.skipFor(expressionStack[expressionPtr]);
        }
        super.consumeExitVariableWithInitialization();
    }

    @Override
    protected void consumeAssignment() {
        Inference.skipFor(expressionStack[expressionPtr]);
        super.consumeAssignment();
    }

    @Override
    protected void consumeLambdaExpression() {
        super.consumeLambdaExpression();
        expressionStack[expressionPtr] = inference.bound((LambdaExpression) expressionStack[expressionPtr]);
    }

    @Override
    protected void consumeTypeParameterHeader() {
        super.consumeTypeParameterHeader();
        genericsStack[genericsPtr] = new UncheckedTypeParameter((TypeParameter) genericsStack[genericsPtr]);
    }

    @Override
    protected void consumeCaseLabelElements() {
        super.consumeCaseLabelElements();
        Expression label = expressionStack[expressionPtr];
        if (label instanceof GuardedPattern guarded && guarded.primaryPattern instanceof EitherOrMultiPattern several) {
            guarded.primaryPattern = new Alternatives(several);
        } else if (label instanceof EitherOrMultiPattern several) {
            expressionStack[expressionPtr] = new Alternatives(several);
        }
    }

    private boolean startsTable(int pastBrace) {
        return diet && Arrays.binarySearch(tableStarts, pastBrace) >= 0;
    }

    @Override
    protected void consumeEmptyArrayInitializer() {
        super.consumeEmptyArrayInitializer();
        ArrayInitializer table = (ArrayInitializer) expressionStack[expressionPtr];
        if (startsTable(table.sourceStart + 1)) {
            tables.add(table);
        }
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

    /** The compiler throws on a case with several patterns if the selector's type does not resolve. */
    private static final class Alternatives extends EitherOrMultiPattern {
        Alternatives(EitherOrMultiPattern parsed) {
            super(parsed.getAlternatives());
        }

        @Override
        public @Nullable TypeBinding resolveType(BlockScope scope) {
            if (outerExpressionType == null) {
                setOuterExpressionType(scope.getJavaLangObject());
            }
            return super.resolveType(scope);
        }
    }

    /** Folding a long concatenation would keep every one of its prefixes. */
    private static final class Sum extends BinaryExpression {
        private static final int LONGEST_FOLDED_STRING = 2_000;

        Sum(Expression left, Expression right) {
            super(left, right, OperatorIds.PLUS);
        }

        @Override
        public void computeConstant(BlockScope scope, int leftType, int rightType) {
            super.computeConstant(scope, leftType, rightType);
            if (constant instanceof StringConstant && constant.stringValue().length() > LONGEST_FOLDED_STRING) {
                constant = Constant.NotAConstant;
            }
        }
    }
}
