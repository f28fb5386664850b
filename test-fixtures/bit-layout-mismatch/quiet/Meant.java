class Meant {
    int base64Group(byte[] digits) {
        return ((digits[0] & 0xFF) << 18) | ((digits[1] & 0xFF) << 12) | ((digits[2] & 0xFF) << 6) | (digits[3] & 0xFF);
    }

    int rgb565(int rgb) {
        return ((rgb & 0xFF0000) >> 19) << 11 | ((rgb & 0xFF00) >> 10) << 5 | (rgb & 0xFF) >> 3;
    }

    int checkedSize(int kind, int size) {
        if (size < 0 || size > 15) {
            throw new IllegalArgumentException();
        }
        return ((kind & 0x7) << 4) | (size & 0x1F);
    }

    long lastBlock(long tail, int words, int bytes) {
        return (tail >>> 8) | ((((words << 3) + bytes) & 0xFFL) << 56);
    }

    int filledLater(byte[] pixel, boolean hasGreen, int green) {
        int colour = ((pixel[0] & 0xFF) << 16) | (pixel[1] & 0xFF);
        if (hasGreen) {
            colour |= (green & 0xFF) << 8;
        }
        return colour;
    }

    int spareBits(int kind, int size) {
        return ((kind & 0xFF) << 16) | (size & 0xFF);
    }

    int clearsMoreThanItSets(int word, int mode) {
        return (word & ~0xF0) | ((mode & 0x3) << 4);
    }

    int withStickyBit(int high, int low) {
        return (high & 0x7FFFFFFF) | ((low | -low) >>> 31);
    }

    int groupAndItsTop(int word, int[] counts) {
        int group = word & 0x3C;
        counts[group]++;
        return group >> 4;
    }

    int twoNibbles(java.io.DataInput in) throws java.io.IOException {
        return ((in.readUnsignedByte() & 0xF) << 4) + (in.readUnsignedByte() & 0xF);
    }
}
