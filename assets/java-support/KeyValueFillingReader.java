package support;

import java.io.IOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader;

/** Reads lines, cut at their first separator, into the caller's objects. */
public class KeyValueFillingReader extends FillingReader<Text, Text> {
  private final LineFillingReader lines;
  private final LongWritable offset = new LongWritable();
  private final Text line = new Text();
  private final byte separator;

  public KeyValueFillingReader(Configuration conf, FileSplit split) throws IOException {
    lines = new LineFillingReader(conf, split);
    separator = (byte) conf.get("mapreduce.input.keyvaluelinerecordreader.key.value.separator", "\t").charAt(0);
  }

  @Override
  public Text createKey() {
    return new Text();
  }

  @Override
  public Text createValue() {
    return new Text();
  }

  @Override
  public synchronized boolean next(Text key, Text value) throws IOException {
    boolean hasLine = lines.next(offset, line);
    if (hasLine) {
      int cut = KeyValueLineRecordReader.findSeparator(line.getBytes(), 0, line.getLength(), separator);
      KeyValueLineRecordReader.setKeyValue(key, value, line.getBytes(), line.getLength(), cut);
    }
    return hasLine;
  }

  @Override
  public long getPos() throws IOException {
    return lines.getPos();
  }

  @Override
  public float getProgress() throws IOException {
    return lines.getProgress();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
