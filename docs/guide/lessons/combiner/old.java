import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

public class MeanScore {
  public static class Scores extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, DoubleWritable> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<Text, DoubleWritable> output, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(" ");
      double score = Double.parseDouble(fields[1]);
      output.collect(new Text(fields[0]), new DoubleWritable(score));
    }
  }

  // Right as a reducer, but wrong as a combiner.
  public static class Mean extends MapReduceBase
      implements Reducer<Text, DoubleWritable, Text, DoubleWritable> {
    @Override
    public void reduce(Text name, Iterator<DoubleWritable> scores,
        OutputCollector<Text, DoubleWritable> output, Reporter reporter)
        throws IOException {
      double sum = 0;
      int count = 0;
      while (scores.hasNext()) {
        sum += scores.next().get();
        count++;
      }
      output.collect(name, new DoubleWritable(sum / count));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(MeanScore.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapperClass(Scores.class);
    conf.setCombinerClass(Mean.class);
    conf.setReducerClass(Mean.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(DoubleWritable.class);
    JobClient.runJob(conf);
  }
}
