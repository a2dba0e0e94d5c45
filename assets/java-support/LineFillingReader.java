package support;

import java.io.IOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;

/** Reads lines and their offsets into the caller's objects. */
public class LineFillingReader extends CopyingReader<LongWritable, Text> {
  private LongWritable nextOffset;

  public LineFillingReader(Configuration conf, FileSplit split) throws IOException {
    this(conf, split, null);
  }

  public LineFillingReader(Configuration conf, FileSplit split, byte[] delimiter) throws IOException {
    super(new LineRecordReader(delimiter), split, Attempts.contextOf(conf));
    nextOffset = new LongWritable(split.getStart());
  }

  @Override
  public LongWritable createKey() {
    return new LongWritable();
  }

  @Override
  public Text createValue() {
    return new Text();
  }

  /** LineRecordReader puts its position in its key before each read, also before the one that finds the end. */
  @Override
  public synchronized long getPos() throws IOException {
    peek();
    return nextOffset.get();
  }

  @Override
  protected void peeked(LongWritable key, Text value) {
    nextOffset = key;
  }
}
