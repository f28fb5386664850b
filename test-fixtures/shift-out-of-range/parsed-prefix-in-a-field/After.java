class Subnet {
    private final int prefix;

    Subnet(String text) {
        prefix = Integer.parseInt(text);
    }

    int hostMask() {
        return (int) ((1L << (32 - prefix)) - 1);
    }
}
