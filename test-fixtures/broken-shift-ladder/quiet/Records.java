import java.util.Calendar;

class Records {
    static int unrelatedFields(Calendar now) {
        return (now.get(Calendar.HOUR_OF_DAY) & 0xFF) << 24
                | (now.get(Calendar.MINUTE) & 0xFF) << 16
                | (now.get(Calendar.SECOND) & 0xFF) << 8
                | now.get(Calendar.DAY_OF_WEEK) & 0xFF;
    }

    static void oneByteGoesElsewhere(int[] sizes, byte[] kind, int packed) {
        sizes[0] = packed >>> 24;
        sizes[1] = packed >>> 16 & 0xFF;
        kind[0] = (byte) (packed >>> 8);
        sizes[2] = packed & 0xFF;
    }

    static void oneByteUsedTwice(int[] out, int colour) {
        int green = colour >> 8 & 0xFF;
        int blue = colour & 0xFF;
        out[0] = green;
        out[1] = green;
        out[2] = blue;
    }
}
