class Subnet {
    static int hostMask(int bits) {
        if (bits < 1 || bits > 32) {
            throw new IllegalArgumentException("bits");
        }
        return -1 >>> -bits;
    }

    static int netMask(int prefix) {
        if (prefix < 0 || prefix > 32) {
            throw new IllegalArgumentException("prefix");
        }
        return prefix == 0 ? 0 : -1 << (32 - prefix);
    }
}
