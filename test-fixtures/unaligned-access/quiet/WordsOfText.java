import sun.misc.Unsafe;

class WordsOfText {
    static boolean startsWith(Unsafe memory, byte[] text, int word) {
        return memory.getInt(text, Unsafe.ARRAY_BYTE_BASE_OFFSET + 3) == word;
    }

    static void append(Unsafe memory, char[] text, int at, long letters) {
        memory.putLong(text, Unsafe.ARRAY_CHAR_BASE_OFFSET + 2L * at, letters);
    }
}
