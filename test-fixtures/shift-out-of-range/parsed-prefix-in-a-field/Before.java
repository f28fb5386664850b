class Subnet {
    private final int prefix;

    Subnet(String text) {
        prefix = Integer.parseInt(text);
    }

    int hostMask() {
        return (1 << (32 - prefix)) - 1;
    }
}
