class Segments {
    private final long inSegment;
    private final int segmentBits;

    Segments(long size) {
        inSegment = size - 1;
        segmentBits = 63 - Long.numberOfLeadingZeros(size);
    }

    long[] locate(long offset) {
        return new long[] {offset >>> segmentBits, offset & inSegment};
    }
}
