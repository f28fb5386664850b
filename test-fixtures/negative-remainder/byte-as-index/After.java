class Picker {
    static char pick(char[] letters, byte[] noise) {
        return letters[Math.floorMod(noise[0], letters.length)];
    }
}
