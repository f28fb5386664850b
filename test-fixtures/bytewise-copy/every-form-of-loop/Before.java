class Copies {
    private final byte[] digest = new byte[32];

    static byte[] joined(byte[] first, byte[] second) {
        byte[] both = new byte[first.length + second.length];
        for (int i = first.length - 1; i >= 0; i--) {
            both[i] = first[i];
        }
        int next = first.length;
        for (byte value : second) {
            both[next++] = value;
        }
        return both;
    }

    static byte[] resized(byte[] old, int size) {
        byte[] fresh = new byte[size];
        int left = Math.min(size, old.length);
        int at = 0;
        while (left-- > 0) {
            fresh[at] = old[at];
            at++;
        }
        return fresh;
    }

    byte[] digest() {
        byte[] copy = new byte[32];
        for (int i = 0; i <= 31; i++) copy[i] = digest[i];
        return copy;
    }
}
