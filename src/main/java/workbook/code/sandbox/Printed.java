package workbook.code.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.IntConsumer;

/** The end of what a child has printed. However much it prints, this stays small. */
final class Printed implements IntConsumer {
    private final byte[] ring = new byte[1 << 14];
    private long count;

    @Override
    public void accept(int nextByte) {
        ring[(int) (count++ % ring.length)] = (byte) nextByte;
    }

    /** Whether there was more than is kept. */
    boolean overflowed() {
        return count > ring.length;
    }

    /** Gives the text and starts over. */
    String take() {
        byte[] kept = new byte[(int) Math.min(count, ring.length)];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = ring[(int) ((count - kept.length + i) % ring.length)];
        }
        count = 0;
        return new String(kept, UTF_8);
    }
}
