class SignedByChoice {
    static int ofWidth(byte[] data, int width) {
        int word = 0;
        if (width == 3) {
            word |= data[2] << 16;
        }
        if (width == 2) {
            word |= data[1] << 8;
        } else {
            word |= (data[1] & 0xFF) << 8;
        }
        return word | data[0] & 0xFF;
    }

    static long ofAnyWidth(byte[] data, int width) {
        long sample = 0;
        for (int at = 0; at < width; at++) {
            long next = data[at];
            if (at < width - 1) {
                next &= 0xFF;
            }
            sample |= next << (at * 8);
        }
        return sample;
    }

    static int size(byte[] data, boolean isSigned) {
        return isSigned ? data[0] << 8 | data[1] & 0xFF : (data[0] & 0xFF) << 8 | data[1] & 0xFF;
    }
}
