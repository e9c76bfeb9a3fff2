package dev.drover.state.internal;

/** The types of a record's fields. Each has a letter, which stands for it in a save. */
enum FieldType {
    BOOLEAN('b', 1),
    INTEGER('i', Long.BYTES),
    NUMBER('n', Double.BYTES),
    TEXT('T', 1),
    RECORD('R', 1),
    LIST('L', 1),
    INTS('I', Integer.BYTES),
    LONGS('J', Long.BYTES),
    FLOATS('F', Float.BYTES),
    DOUBLES('D', Double.BYTES),
    /** References to shared objects, each of which is a hash of the content and a number. */
    SHARED('S', Long.BYTES + Integer.BYTES),
    /** Values without names, which only their writer can read. */
    BYTES('B', 1);

    final byte letter;

    /** The bytes of one item. */
    final int width;

    FieldType(char letter, int width) {
        this.letter = (byte) letter;
        this.width = width;
    }

    /** The bytes of a value, or -1 if it starts with its length, as any later type will so that it can be skipped. */
    static int fixedSize(byte letter) {
        return letter == BOOLEAN.letter ? 1 : letter == INTEGER.letter || letter == NUMBER.letter ? Long.BYTES : -1;
    }
}
