package dualmr;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes JSON. Hadoop's own library has a different package in its client jars and in an installation. */
final class Json {
  /** Takes names and values in turn, and leaves out null values. */
  static Map<Object, Object> object(Object... namesAndValues) {
    Map<Object, Object> members = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      if (namesAndValues[i + 1] != null) members.put(namesAndValues[i], namesAndValues[i + 1]);
    }
    return members;
  }

  static String of(Object value) {
    if (value instanceof Map) {
      StringJoiner members = new StringJoiner(",", "{", "}");
      ((Map<?, ?>) value).forEach((name, member) -> members.add(of(name) + ":" + of(member)));
      return members.toString();
    }
    if (value instanceof List) {
      StringJoiner items = new StringJoiner(",", "[", "]");
      for (Object item : (List<?>) value) items.add(of(item));
      return items.toString();
    }
    if (!(value instanceof String)) return String.valueOf(value);
    StringBuilder text = new StringBuilder("\"");
    for (char c : ((String) value).toCharArray()) {
      text.append(c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
    }
    return text.append('"').toString();
  }
}
