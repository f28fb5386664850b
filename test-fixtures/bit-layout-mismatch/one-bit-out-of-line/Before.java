class Digits {
    static String hex(byte octet) {
        return "" + Character.forDigit(octet >> 5 & 0xF, 16) + Character.forDigit(octet & 0xF, 16);
    }

    static float redMinusBlue(int colour) {
        return (colour >> 17 & 0xFF) / 255f - (colour & 0xFF) / 255f;
    }
}
