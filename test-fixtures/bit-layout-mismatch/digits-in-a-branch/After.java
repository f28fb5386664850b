import java.io.ByteArrayOutputStream;

class Text {
    static void put(char letter, ByteArrayOutputStream out) {
        if (letter < 0x800) {
            out.write(0xC0 | letter >> 6);
            out.write(0x80 | letter & 0x3F);
        } else {
            out.write(0xE0 | letter >> 12);
            out.write(0x80 | letter >> 6 & 0x3F);
            out.write(0x80 | letter & 0x3F);
        }
    }
}
