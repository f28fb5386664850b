class Volume {
    @interface Unsigned {}

    static int louder(@Unsigned byte level) {
        return (level & 0xFF) + 1;
    }
}
