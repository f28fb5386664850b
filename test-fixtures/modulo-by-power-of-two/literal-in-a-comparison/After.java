class Hex {
    static boolean isWhole(char digits) {
        return (digits & 1) == 0;
    }
}
