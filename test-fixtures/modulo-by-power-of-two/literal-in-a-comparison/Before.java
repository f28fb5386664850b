class Hex {
    static boolean isWhole(char digits) {
        return digits % 2 == 0;
    }
}
