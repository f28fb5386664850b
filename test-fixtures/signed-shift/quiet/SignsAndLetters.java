public class SignsAndLetters {
    public static int signedGroups(int number, byte[] out) {
        int sign = number >>> 31;
        int count = 0;
        while (true) {
            int group = number & 0x7F;
            number >>= 7;
            out[count++] = (byte) group;
            if ((number == 0 || number == -1) && group >> 6 == sign) {
                return count;
            }
        }
    }

    public static String spell(int tag) {
        return "" + (char) (tag >> 24) + (char) ((tag >> 16) & 0xFF) + (char) ((tag >> 8) & 0xFF) + (char) (tag & 0xFF);
    }
}
