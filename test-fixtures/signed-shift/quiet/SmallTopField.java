class SmallTopField {
    static String version(int word) {
        int major = (word & 0xFF000000) >> 24;
        int minor = (word & 0x00F00000) >> 20;
        return major + "." + minor;
    }
}
