class Register {
    static int secondByte(int word) {
        return (byte) (word >> 8);
    }
}
