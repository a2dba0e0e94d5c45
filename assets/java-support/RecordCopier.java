package support;

import java.io.IOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;

/** Copies keys or values by serializing them, into objects that the caller reuses. */
public final class RecordCopier<T> {
  private final Configuration conf;
  private final DataOutputBuffer written = new DataOutputBuffer();
  private final DataInputBuffer read = new DataInputBuffer();
  private Class<T> type;
  private Serializer<T> serializer;
  private Deserializer<T> deserializer;

  public RecordCopier(Configuration conf) {
    this.conf = conf;
  }

  /** Returns the copy: {@code target} refilled, or a new object if that is null. */
  @SuppressWarnings("unchecked")
  public T copy(T source, T target) throws IOException {
    if (source == null) {
      return null;
    }
    if (source.getClass() != type) {
      type = (Class<T>) source.getClass();
      SerializationFactory factory = new SerializationFactory(conf);
      serializer = factory.getSerializer(type);
      serializer.open(written);
      deserializer = factory.getDeserializer(type);
      deserializer.open(read);
    }
    written.reset();
    serializer.serialize(source);
    read.reset(written.getData(), written.getLength());
    return deserializer.deserialize(target);
  }
}
