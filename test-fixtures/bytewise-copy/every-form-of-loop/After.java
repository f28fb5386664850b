class Copies {
    private final byte[] digest = new byte[32];

    static byte[] joined(byte[] first, byte[] second) {
        byte[] both = new byte[first.length + second.length];
        System.arraycopy(first, 0, both, 0, first.length);
        int next = first.length;
        System.arraycopy(second, 0, both, next, second.length);
        return both;
    }

    static byte[] resized(byte[] old, int size) {
        byte[] fresh = new byte[size];
        int left = Math.min(size, old.length);
        int at = 0;
        System.arraycopy(old, at, fresh, at, left);
        return fresh;
    }

    byte[] digest() {
        byte[] copy = new byte[32];
        System.arraycopy(digest, 0, copy, 0, 32);
        return copy;
    }
}
