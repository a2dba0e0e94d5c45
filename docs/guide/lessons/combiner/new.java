import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class MeanScore {
  public static class Scores
      extends Mapper<LongWritable, Text, Text, DoubleWritable> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ");
      double score = Double.parseDouble(fields[1]);
      context.write(new Text(fields[0]), new DoubleWritable(score));
    }
  }

  // Right as a reducer, but wrong as a combiner.
  public static class Mean
      extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
    @Override
    public void reduce(Text name, Iterable<DoubleWritable> scores,
        Context context) throws IOException, InterruptedException {
      double sum = 0;
      int count = 0;
      for (DoubleWritable score : scores) {
        sum += score.get();
        count++;
      }
      context.write(name, new DoubleWritable(sum / count));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(MeanScore.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setMapperClass(Scores.class);
    job.setCombinerClass(Mean.class);
    job.setReducerClass(Mean.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(DoubleWritable.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
