class Address {
    @interface Unsigned {}

    static int page(@Unsigned int address) {
        return address >> 12;
    }
}
