class Subnet {
    static int hostMask(int bits) {
        if (bits < 1 || bits > 32) {
            throw new IllegalArgumentException("bits");
        }
        return (1 << bits) - 1;
    }

    static int netMask(int prefix) {
        if (prefix < 0 || prefix > 32) {
            throw new IllegalArgumentException("prefix");
        }
        return -1 << (32 - prefix);
    }
}
