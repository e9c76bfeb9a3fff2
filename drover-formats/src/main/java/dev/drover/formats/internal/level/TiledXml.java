package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.internal.Messages;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Turns Tiled's XML into the tree that its JSON would give, with numbers left as text. */
final class TiledXml extends DefaultHandler2 {
    private static final int MAX_DEPTH = 64;
    private static final Map<String, String> LAYER_TYPES =
            Map.of("layer", "tilelayer", "objectgroup", "objectgroup", "group", "group", "imagelayer", "imagelayer");
    private static final Map<String, String> LISTS = Map.of(
            "tileset", "tilesets", "tile", "tiles", "object", "objects", "property", "properties", "chunk", "chunks");

    private final ObjectNode document = JsonNodeFactory.instance.objectNode();
    private final Deque<ObjectNode> open = new ArrayDeque<>(List.of(document));
    private final Deque<String> openTags = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private boolean isInData;

    private TiledXml() {}

    static JsonNode read(TextFile file) {
        TiledXml handler = new TiledXml();
        try {
            XMLReader reader = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
            reader.setContentHandler(handler);
            reader.setErrorHandler(handler);
            reader.setEntityResolver(handler);
            reader.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            reader.parse(new InputSource(new StringReader(file.text())));
            return handler.document.path("root");
        } catch (SAXException | IOException | ParserConfigurationException wrong) {
            throw file.error(
                    wrong instanceof SAXParseException at ? at.getLineNumber() : 0,
                    "this is not XML as Tiled writes it: " + wrong.getMessage());
        }
    }

    /** Old maps name a DTD on the web, which is never fetched. */
    @Override
    public InputSource resolveEntity(
            @Nullable String name, @Nullable String publicId, @Nullable String base, @Nullable String systemId) {
        return new InputSource(new StringReader(""));
    }

    @Override
    public void internalEntityDecl(String name, String value) throws SAXException {
        throw new SAXException("it declares the entity " + Messages.quote(name));
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) throws SAXException {
        internalEntityDecl(name, "");
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) throws SAXException {
        if (open.size() > MAX_DEPTH) {
            throw new SAXException("its elements are nested more than " + MAX_DEPTH + " deep");
        }
        ObjectNode parent = open.element();
        ObjectNode node = nodeFor(tag, parent, attributes);
        if (isInData && tag.equals("tile")) {
            list(parent, "data").add(attributes.getIndex("gid") < 0 ? "0" : attributes.getValue("gid"));
        } else {
            for (int index = 0; index < attributes.getLength(); index++) {
                node.put(attributes.getQName(index), attributes.getValue(index));
            }
        }
        isInData |= tag.equals("data");
        text.setLength(0);
        open.push(node);
        openTags.push(tag);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        ObjectNode node = open.pop();
        openTags.pop();
        if (tag.equals("data") || tag.equals("chunk")) {
            node.putIfAbsent("data", node.textNode(text.toString()));
        } else if (tag.equals("property")) {
            node.putIfAbsent("value", node.textNode(text.toString()));
        }
        isInData &= !tag.equals("data");
    }

    /** Returns the node that takes the element's attributes and children. */
    private ObjectNode nodeFor(String tag, ObjectNode parent, Attributes attributes) {
        if (open.size() == 1) {
            return document.putObject("root");
        } else if (tag.equals("data") || tag.equals("properties") || (isInData && tag.equals("tile"))) {
            return parent;
        } else if (tag.equals("tileoffset") || tag.equals("grid") || (tag.equals("objectgroup") && isIn("tile"))) {
            return parent.putObject(tag);
        } else if (tag.equals("image")) {
            parent.put("imagewidth", attributes.getValue("width")).put("imageheight", attributes.getValue("height"));
        } else if (LAYER_TYPES.containsKey(tag)) {
            return list(parent, "layers").addObject().put("type", LAYER_TYPES.get(tag));
        } else if (LISTS.containsKey(tag)) {
            return list(parent, LISTS.get(tag)).addObject();
        } else if (tag.equals("polygon") || tag.equals("polyline")) {
            ArrayNode points = parent.putArray(tag);
            for (String pair :
                    String.valueOf(attributes.getValue("points")).trim().split("\\s+", -1)) {
                String[] xy = (pair + ",").split(",", -1);
                points.addObject().put("x", xy[0]).put("y", xy[1]);
            }
        } else {
            parent.put(tag, true);
        }
        return parent.objectNode();
    }

    private boolean isIn(String tag) {
        return tag.equals(openTags.peek());
    }

    private static ArrayNode list(ObjectNode parent, String key) {
        return parent.get(key) instanceof ArrayNode list ? list : parent.putArray(key);
    }
}
