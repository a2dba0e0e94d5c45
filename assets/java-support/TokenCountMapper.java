package support;

import java.io.IOException;
import java.util.StringTokenizer;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Emits each word of a line with a count of one, as a long. Hadoop's TokenCounterMapper emits an int. */
public class TokenCountMapper<K> extends Mapper<K, Text, Text, LongWritable> {
  @Override
  public void map(K key, Text line, Context context) throws IOException, InterruptedException {
    for (StringTokenizer words = new StringTokenizer(line.toString()); words.hasMoreTokens();) {
      context.write(new Text(words.nextToken()), new LongWritable(1));
    }
  }
}
