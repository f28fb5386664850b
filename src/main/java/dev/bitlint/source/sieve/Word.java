package dev.bitlint.source.sieve;

import org.jspecify.annotations.Nullable;

/** One spelling of a name, which all its mentions share. It belongs to one thread. */
public final class Word {
    /** Calls with more arguments count as calls with any number. */
    private static final int MOST_COUNTED = 7;

    final String text;
    private final @Nullable Mention[] mentions = new Mention[MOST_COUNTED - Mention.NOT_CALLED + 1];

    /** The member that last mentioned it, and in which ways. */
    private @Nullable Object lastMember;

    private int waysMentioned;

    Word(String text) {
        this.text = text;
    }

    /** Null if the member has such a mention already. */
    @Nullable
    Mention mentionIn(Object member, int arguments) {
        int way = (arguments > MOST_COUNTED ? Mention.UNCOUNTED : arguments) - Mention.NOT_CALLED;
        int earlier = member.equals(lastMember) ? waysMentioned : 0;
        if ((earlier & 1 << way) != 0) {
            return null;
        }
        lastMember = member;
        waysMentioned = earlier | 1 << way;
        if (mentions[way] == null) {
            mentions[way] = new Mention(text, way + Mention.NOT_CALLED);
        }
        return mentions[way];
    }

    public static boolean isCapitalised(String name) {
        return Character.isUpperCase(name.charAt(0));
    }

    public static boolean isConstantName(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLowerCase(name.charAt(i))) {
                return false;
            }
        }
        return name.length() > 1;
    }
}
