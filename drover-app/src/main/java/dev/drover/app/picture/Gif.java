package dev.drover.app.picture;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes a looping GIF in one fixed palette, so that nothing flickers. Each frame holds only the pixels that changed.
 */
final class Gif {
    private static final int UNCHANGED = 0;
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private final int[] colors;
    private final IndexColorModel model;

    /** The nearest colour for each value of 6 bits a channel, or {@link #UNCHANGED} until it is needed. */
    private final byte[] nearest = new byte[1 << 18];

    private byte[] shown = {};

    /** The palette has at most 255 colours. */
    Gif(OutputStream out, Set<Color> palette) throws IOException {
        colors = Stream.concat(Stream.of(Color.BLACK), palette.stream())
                .mapToInt(Color::getRGB)
                .toArray();
        model = new IndexColorModel(8, colors.length, colors, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(BufferedImage frame, int hundredths) throws IOException {
        int[] pixels = ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
        BufferedImage indexed =
                new BufferedImage(frame.getWidth(), frame.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] changes = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        boolean first = shown.length == 0;
        shown = first ? new byte[pixels.length] : shown;
        for (int at = 0; at < pixels.length; at++) {
            byte color = indexOf(pixels[at]);
            changes[at] = color == shown[at] ? UNCHANGED : color;
            shown[at] = color;
        }
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata =
                writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(indexed), plain);
        metadata.reset();
        metadata.mergeTree(FORMAT, timing(hundredths, first));
        writer.writeToSequence(new IIOImage(indexed, null, metadata), plain);
        stream.flush();
    }

    void finish() throws IOException {
        writer.endWriteSequence();
        stream.close();
    }

    private static IIOMetadataNode timing(int hundredths, boolean first) {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        child(
                root,
                "GraphicControlExtension",
                "disposalMethod",
                "doNotDispose",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                "TRUE",
                "transparentColorIndex",
                String.valueOf(UNCHANGED),
                "delayTime",
                String.valueOf(hundredths));
        if (first) {
            IIOMetadataNode loop = child(
                    child(root, "ApplicationExtensions"),
                    "ApplicationExtension",
                    "applicationID",
                    "NETSCAPE",
                    "authenticationCode",
                    "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (int at = 0; at < attributes.length; at += 2) {
            node.setAttribute(attributes[at], attributes[at + 1]);
        }
        parent.appendChild(node);
        return node;
    }

    private byte indexOf(int rgb) {
        int key = (rgb >> 18 & 63) << 12 | (rgb >> 10 & 63) << 6 | (rgb >> 2 & 63);
        if (nearest[key] == UNCHANGED) {
            int best = 1;
            for (int index = 2; index < colors.length; index++) {
                best = distance(rgb, colors[index]) < distance(rgb, colors[best]) ? index : best;
            }
            nearest[key] = (byte) best;
        }
        return nearest[key];
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (one >> shift & 255) - (other >> shift & 255);
            sum += difference * difference;
        }
        return sum;
    }
}
