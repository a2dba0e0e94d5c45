package support;

import java.io.IOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader;

/** Reads lines, cut at their first separator, into the caller's objects. */
public class KeyValueFillingReader extends CopyingReader<Text, Text> {
  public KeyValueFillingReader(Configuration conf, FileSplit split) throws IOException {
    super(new KeyValueLineRecordReader(conf), split, Contexts.of(conf));
  }

  @Override
  public Text createKey() {
    return new Text();
  }

  @Override
  public Text createValue() {
    return new Text();
  }
}
