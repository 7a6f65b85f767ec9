package quadrille;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Gives the input a line at a time, as a console does, so that one Scanner leaves the rest to the next. */
public final class Console extends FilterInputStream {
    public static final InputStream in = new Console();

    private boolean hasJustGivenLine;

    private Console() {
        super(System.in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = 0;
        while (count < length && (count == 0 || buffer[offset + count - 1] != '\n')) {
            int next = read();
            if (next < 0) return count == 0 ? -1 : count;
            buffer[offset + count++] = (byte) next;
        }
        hasJustGivenLine = true;
        return count;
    }

    /** A reader asks this once after each line, and would take the next one too. */
    @Override
    public int available() throws IOException {
        int available = hasJustGivenLine ? 0 : super.available();
        hasJustGivenLine = false;
        return available;
    }
}
