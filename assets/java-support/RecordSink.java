package support;

import java.io.IOException;

/** Takes records, as a task's context does. For code that is given a context or a stand-in for one. */
public interface RecordSink<K, V> {
  void write(K key, V value) throws IOException, InterruptedException;
}
