import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;

/** On the old API, whose chains call from stage to stage; the new API's hand records between threads, far more slowly. */
public class Chain extends Peer {
  public static class LowerCase extends MapReduceBase implements Mapper<LongWritable, Text, LongWritable, Text> {
    private final Text lower = new Text();

    public void map(LongWritable offset, Text line, OutputCollector<LongWritable, Text> output, Reporter reporter) throws IOException {
      lower.set(line.toString().toLowerCase(Locale.ROOT));
      output.collect(offset, lower);
    }
  }

  public static class LongWords extends MapReduceBase implements Mapper<Text, LongWritable, Text, LongWritable> {
    public void map(Text word, LongWritable count, OutputCollector<Text, LongWritable> output, Reporter reporter) throws IOException {
      if (word.getLength() > 3) output.collect(word, count);
    }
  }

  public static class Frequent extends MapReduceBase implements Mapper<Text, LongWritable, Text, LongWritable> {
    public void map(Text word, LongWritable count, OutputCollector<Text, LongWritable> output, Reporter reporter) throws IOException {
      if (count.get() > 1) output.collect(word, count);
    }
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf());
    ChainMapper.addMapper(conf, LowerCase.class, LongWritable.class, Text.class, LongWritable.class, Text.class, false, new JobConf(false));
    ChainMapper.addMapper(conf, (Class) TokenCountMapper.class, LongWritable.class, Text.class, Text.class, LongWritable.class, false, new JobConf(false));
    ChainMapper.addMapper(conf, LongWords.class, Text.class, LongWritable.class, Text.class, LongWritable.class, false, new JobConf(false));
    ChainReducer.setReducer(conf, (Class) LongSumReducer.class, Text.class, LongWritable.class, Text.class, LongWritable.class, false, new JobConf(false));
    ChainReducer.addMapper(conf, Frequent.class, Text.class, LongWritable.class, Text.class, LongWritable.class, false, new JobConf(false));
    conf.setCombinerClass(LongSumReducer.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }
}
