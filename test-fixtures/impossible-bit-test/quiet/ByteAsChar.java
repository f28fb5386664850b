class ByteAsChar {
    static boolean copyAscii(byte[] from, char[] to, int at) {
        return (to[at] = (char) from[at]) < '\u0080';
    }

    static boolean isLast(byte[] from) {
        char letter = (char) from[0];
        return letter == (char) -1;
    }
}
