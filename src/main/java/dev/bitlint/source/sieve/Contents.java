package dev.bitlint.source.sieve;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Gathers the constructs and names that one member's tokens may stand for. In doubt, it says that they do. */
final class Contents {
    /** An open bracket or brace, with the name that it follows if it holds arguments. */
    private static final class Group {
        final @Nullable Word callee;
        final @Nullable Group outer;
        int commas;
        boolean hasOtherCommas;
        boolean isUncounted;
        boolean isHeader;

        Group(@Nullable Word callee, @Nullable Group outer) {
            this.callee = callee;
            this.outer = outer;
        }
    }

    private final List<Mention> mentions = new ArrayList<>();
    private final List<Mention> declared = new ArrayList<>(1);
    private long constructs;
    private boolean hasThrows;
    private boolean callsUnnamedConstructor;
    private boolean declaresType;
    private boolean isAtAnnotation;

    /** Just after {@code this(} or {@code super(}. */
    private boolean isDelegating;

    private @Nullable Group group;
    private @Nullable Word previousName;
    private TerminalToken previous = TokenNameNotAToken;

    /** What the previous token stands for, unless the next one shows otherwise. */
    private long pending;

    Outline.Stretch toStretch(int start, int end) {
        return new Outline.Stretch(
                start,
                end,
                constructs | pending,
                mentions.toArray(new Mention[mentions.size()]),
                List.copyOf(declared));
    }

    /** A record's components are the parameters of a constructor that may be implicit. */
    void openComponents(String record) {
        declared.add(new Mention(record, Mention.UNCOUNTED));
        constructs |= Construct.INTEGER_PARAMETER.bit();
    }

    void add(Construct construct) {
        constructs |= construct.bit();
    }

    boolean hasParameterList() {
        return !declared.isEmpty();
    }

    void addUnnamedConstructorCall() {
        callsUnnamedConstructor = true;
    }

    /** A constructor that is called by no name is that of a type in the heading, unless a local type makes the call. */
    void nameConstructors(List<Word> heading) {
        if (callsUnnamedConstructor && (declaresType || heading.isEmpty())) {
            mentions.add(new Mention("<init>", Mention.UNCOUNTED));
        } else if (callsUnnamedConstructor) {
            heading.forEach(name -> mention(name, Mention.UNCOUNTED));
        }
    }

    /** Takes a token of the member's header, before {@link #accept} does. An annotation with a qualified name passes for a declaration. */
    void acceptInHeader(TerminalToken token, @Nullable Word name) {
        if (group == null) {
            hasThrows |= token == TokenNamethrows;
            if (token == TokenNameLBRACE && previousName != null && !hasThrows) {
                // A compact constructor takes its record's components.
                declared.add(new Mention(previousName.text, Mention.UNCOUNTED));
                constructs |= Construct.INTEGER_PARAMETER.bit();
            }
        } else if (token == TokenNameRPAREN && group.outer == null) {
            if (group.callee != null) {
                declared.add(new Mention(group.callee.text, argumentsOf(group)));
                group.isHeader = true;
            }
        } else if (token == TokenNameELLIPSIS || token == TokenNamethis) {
            group.isUncounted = true;
        } else if (name != null && constructOf(previous) == Construct.CAST) {
            constructs |= Construct.INTEGER_PARAMETER.bit();
        }
    }

    /** Takes a {@code <}, {@code >>}, {@code &} or the like that is part of a type. */
    void acceptInType(TerminalToken token) {
        if (token == TokenNameLESS) {
            openAngle();
        }
        accept(TokenNameNotAToken, null);
    }

    /** It may start type arguments, whose commas part no arguments, and which may belong to {@code new Box<T>(x)}. */
    private void openAngle() {
        if (group != null) {
            group.hasOtherCommas = true;
        }
        if (previousName != null) {
            mention(previousName, Mention.UNCOUNTED);
        }
    }

    void accept(TerminalToken token, @Nullable Word name) {
        if (isDelegating && token != TokenNameRPAREN) {
            addUnnamedConstructorCall();
        }
        isDelegating = false;
        if (pending != 0) {
            settle(token);
        }
        if (previousName != null && (token != TokenNameLPAREN || isAtAnnotation)) {
            mention(previousName, Mention.NOT_CALLED);
        }
        if (name == null) {
            acceptSign(token);
        }
        isAtAnnotation = name != null && (previous == TokenNameAT || previous == TokenNameAT308);
        previous = token;
        previousName = name;
    }

    private void settle(TerminalToken next) {
        if (previous == TokenNamePLUS && next == TokenNameStringLiteral) {
            return;
        }
        boolean isRuledOut = switch (previous) {
            case TokenNameEQUAL_EQUAL, TokenNameNOT_EQUAL -> next == TokenNamenull;
            case TokenNameLBRACKET -> next == TokenNameRBRACKET;
            // Only a call on the string can make a number of it.
            case TokenNameStringLiteral -> next != TokenNameDOT;
            case TokenNamebyte, TokenNameshort, TokenNamechar, TokenNameint, TokenNamelong -> next != TokenNameRPAREN;
            default -> false;
        };
        constructs |= isRuledOut ? 0 : pending;
        pending = 0;
    }

    private void acceptSign(TerminalToken token) {
        switch (token) {
            case TokenNameLPAREN -> {
                group = new Group(isAtAnnotation ? null : previousName, group);
                isDelegating = previous == TokenNamethis || previous == TokenNamesuper;
            }
            // The constants of a local enum.
            case TokenNameenum -> {
                addUnnamedConstructorCall();
                declaresType = true;
            }
            case TokenNameclass, TokenNameRestrictedIdentifierrecord -> declaresType |= previous != TokenNameDOT;
            case TokenNameLBRACE -> group = new Group(null, group);
            case TokenNameRPAREN, TokenNameRBRACE -> close();
            case TokenNameCOMMA -> {
                if (group != null) {
                    group.commas++;
                }
            }
            case TokenNameDOT, TokenNameSEMICOLON, TokenNameEQUAL -> {}
            default -> {
                if (token == TokenNameLESS) {
                    openAngle();
                }
                Construct construct = constructOf(token);
                pending |= construct == null ? 0 : construct.bit();
                if (Tokens.isCompoundAssignment(token)
                        || token == TokenNamePLUS_PLUS
                        || token == TokenNameMINUS_MINUS) {
                    constructs |= Construct.CAST.bit();
                }
            }
        }
    }

    private void close() {
        if (group != null) {
            if (group.callee != null) {
                mention(group.callee, group.isHeader ? Mention.NOT_CALLED : argumentsOf(group));
            }
            group = group.outer;
        }
    }

    private int argumentsOf(Group closing) {
        if (closing.isUncounted || (closing.hasOtherCommas && closing.commas > 0)) {
            return Mention.UNCOUNTED;
        }
        return previous == TokenNameLPAREN ? 0 : closing.commas + 1;
    }

    void mention(Word name, int arguments) {
        Mention mention = name.mentionIn(this, arguments);
        if (mention != null) {
            mentions.add(mention);
        }
    }

    private @Nullable Construct constructOf(TerminalToken token) {
        return switch (token) {
            case TokenNameMULTIPLY, TokenNameMULTIPLY_EQUAL -> Construct.MULTIPLY;
            case TokenNameDIVIDE, TokenNameDIVIDE_EQUAL -> Construct.DIVIDE;
            case TokenNameREMAINDER, TokenNameREMAINDER_EQUAL -> Construct.REMAINDER;
            case TokenNamePLUS -> previous == TokenNameStringLiteral ? null : Construct.ADD;
            case TokenNamePLUS_EQUAL, TokenNamePLUS_PLUS -> Construct.ADD;
            case TokenNameMINUS -> startsOperand() ? null : Construct.SUBTRACT;
            case TokenNameMINUS_EQUAL, TokenNameMINUS_MINUS -> Construct.SUBTRACT;
            case TokenNameLEFT_SHIFT, TokenNameLEFT_SHIFT_EQUAL -> Construct.SHIFT_LEFT;
            case TokenNameRIGHT_SHIFT, TokenNameRIGHT_SHIFT_EQUAL -> Construct.SHIFT_RIGHT;
            case TokenNameUNSIGNED_RIGHT_SHIFT, TokenNameUNSIGNED_RIGHT_SHIFT_EQUAL -> Construct.SHIFT_RIGHT_UNSIGNED;
            case TokenNameLESS -> Construct.LESS;
            case TokenNameLESS_EQUAL -> Construct.LESS_OR_EQUAL;
            case TokenNameGREATER -> Construct.GREATER;
            case TokenNameGREATER_EQUAL -> Construct.GREATER_OR_EQUAL;
            case TokenNameEQUAL_EQUAL -> previous == TokenNamenull ? null : Construct.EQUAL;
            case TokenNameNOT_EQUAL -> previous == TokenNamenull ? null : Construct.NOT_EQUAL;
            case TokenNameAND, TokenNameAND_EQUAL -> Construct.AND;
            case TokenNameXOR, TokenNameXOR_EQUAL -> Construct.XOR;
            case TokenNameOR, TokenNameOR_EQUAL -> Construct.OR;
            case TokenNameAND_AND -> Construct.CONDITIONAL_AND;
            case TokenNameOR_OR -> Construct.CONDITIONAL_OR;
            case TokenNamebyte, TokenNameshort, TokenNamechar, TokenNameint, TokenNamelong -> Construct.CAST;
            case TokenNameLBRACKET -> Construct.ARRAY_ACCESS;
            case TokenNameQUESTION -> Construct.CONDITIONAL;
            case TokenNameswitch -> Construct.SWITCH;
            case TokenNamefor, TokenNamewhile -> Construct.LOOP;
            default -> null;
        };
    }

    private boolean startsOperand() {
        return switch (previous) {
            case TokenNameLPAREN,
                    TokenNameLBRACE,
                    TokenNameCOMMA,
                    TokenNameEQUAL,
                    TokenNamereturn,
                    TokenNameCOLON,
                    TokenNameQUESTION -> true;
            default -> false;
        };
    }
}
