class Nibbles {
    static int high(byte packed) {
        return packed >>> 4;
    }

    static byte halve(byte level) {
        level >>>= 1;
        return level;
    }
}
