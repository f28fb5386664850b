class NarrowValues {
    enum State {
        FREE(0),
        TAKEN(1);

        final int code;

        State(int code) {
            this.code = code;
        }
    }

    interface Row {
        int octet(int at);
    }

    private static final int[] DIGITS = {0, 1, 7, 15, 16};

    int window(int octet, int next, int skipped) {
        int seen = ((octet & 0xFF) >>> skipped) & 0x7;
        return skipped == 6 ? seen | (next << 2) & 0x4 : seen;
    }

    int slide(Row row, int at, int seen) {
        return (seen << 1) & 0x7 | (row.octet(at) >>> 7) & 0x7;
    }

    int digit(int kind, int letter) {
        return (kind & 0x7) << 4 | DIGITS[letter] & 0x1F;
    }

    int taken(int kind) {
        return (kind & 0x7) << 4 | State.TAKEN.code & 0x1F;
    }

    int unmasked(int top, int middle, int rest) {
        return top << 30 | middle << 24 | rest & 0xFF;
    }
}
