class MeantToBeDead {
    static final int BORDER = 1;
    static final int FLAT = 2;
    static final int SIMPLE = 4;
    static final int MIRRORED = 0;

    private static int supported(int style) {
        return style & (BORDER | FLAT);
    }

    static boolean hasPopup(int style) {
        style = supported(style);
        return (style & SIMPLE) == 0;
    }

    static boolean isPlain(int style) {
        return (style & BORDER) == 0 && (style & MIRRORED) == 0;
    }

    static boolean isNamed(int[] codes, int[] kinds, int node) {
        int name = codes[node] & 0xFFFFF;
        return name != -1 && kinds[name] == 1;
    }

    static boolean isElement(int bits) {
        int kind = bits & 0xF;
        return kind == 2 || kind == -2;
    }
}
