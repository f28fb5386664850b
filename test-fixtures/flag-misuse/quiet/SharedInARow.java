class SharedInARow {
    private static final int WRAPS = 1 << 3;
    private static final int STYLED = 1 << 4;
    private static final int GROUPED = 1 << 4;
    private static final int INSTANT = 1 << 5;

    int options;

    boolean wraps() {
        return (options & WRAPS) != 0;
    }

    boolean isStyledText() {
        return (options & STYLED) != 0;
    }

    boolean isGroupedButton() {
        return (options & GROUPED) != 0;
    }

    boolean isInstant() {
        return (options & INSTANT) != 0;
    }
}
