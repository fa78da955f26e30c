package org.hqlcheck.reference.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Hive keeps a string as the bytes that it read, valid UTF-8 or not. Inside this engine, each byte that is not part of
 * a valid sequence is held as one lone low surrogate, so that the bytes can be had back.
 */
public final class Utf8 {
    private static final int RAW_BYTES = 0xDC00;

    private Utf8() {}

    public static String decode(byte[] bytes) {
        return decode(bytes, 0, bytes.length);
    }

    public static String decode(byte[] bytes, int start, int end) {
        String text = new String(bytes, start, end - start, UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes, start, end - start);
        CharBuffer output = CharBuffer.allocate(end - start);
        while (decoder.decode(input, output, true).isError()) {
            output.put((char) (RAW_BYTES | Byte.toUnsignedInt(input.get())));
        }
        return output.flip().toString();
    }

    /** The bytes that Hive holds for the string. */
    public static byte[] encode(String text) {
        if (!hasRawBytes(text)) {
            return text.getBytes(UTF_8);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        text.codePoints().forEach(codePoint -> {
            if (isRawByte(codePoint)) {
                bytes.write(codePoint);
            } else {
                bytes.writeBytes(Character.toString(codePoint).getBytes(UTF_8));
            }
        });
        return bytes.toByteArray();
    }

    /** The string as Hive's Java code and its clients see it: with U+FFFD for what is not valid. */
    public static String repaired(String text) {
        return hasRawBytes(text) ? new String(encode(text), UTF_8) : text;
    }

    private static boolean hasRawBytes(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (isRawByte(text.charAt(index)) && (index == 0 || !Character.isHighSurrogate(text.charAt(index - 1)))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isRawByte(int codePoint) {
        return codePoint >= (RAW_BYTES | 0x80) && codePoint <= (RAW_BYTES | 0xFF);
    }
}
