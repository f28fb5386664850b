class Crc {
    static int update(int crc, byte next) {
        crc ^= next;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >>> 1 ^ (crc & 1) * 0xEDB88320;
        }
        return crc;
    }
}
