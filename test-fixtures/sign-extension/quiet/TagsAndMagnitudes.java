class TagsAndMagnitudes {
    static int kind(byte[] header) {
        switch (header[0] << 8 | header[1]) {
            case 0x424D:
                return 1;
            case 0x5036:
                return 2;
            default:
                return 0;
        }
    }

    static long key(String owner, String name) {
        return (long) owner.hashCode() << 32 | Math.abs(name.hashCode());
    }
}
