class Picker {
    static char pick(char[] letters, byte[] noise) {
        return letters[noise[0] % letters.length];
    }
}
