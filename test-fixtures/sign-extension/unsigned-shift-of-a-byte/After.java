class Nibbles {
    static int high(byte packed) {
        return (packed & 0xFF) >>> 4;
    }

    static byte halve(byte level) {
        level = (byte) ((level & 0xFF) >>> 1);
        return level;
    }
}
