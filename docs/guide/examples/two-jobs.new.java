import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

// Counts words, and then sorts them by their counts.
public class Ranking {
  public static void main(String[] args) throws Exception {
    Path counts = new Path(args[1], "counts");
    Job count = Job.getInstance();
    FileInputFormat.addInputPath(count, new Path(args[0]));
    FileOutputFormat.setOutputPath(count, counts);
    count.setMapperClass(TokenCounterMapper.class);
    count.setReducerClass(IntSumReducer.class);
    count.setOutputKeyClass(Text.class);
    count.setOutputValueClass(IntWritable.class);
    count.setOutputFormatClass(SequenceFileOutputFormat.class);

    Job sort = Job.getInstance();
    FileInputFormat.addInputPath(sort, counts);
    FileOutputFormat.setOutputPath(sort, new Path(args[1], "sorted"));
    sort.setInputFormatClass(SequenceFileInputFormat.class);
    sort.setMapperClass(InverseMapper.class);
    sort.setOutputKeyClass(IntWritable.class);

    ControlledJob first = new ControlledJob(count, null);
    ControlledJob second = new ControlledJob(sort, List.of(first));
    JobControl control = new JobControl("ranking");
    control.addJobCollection(List.of(first, second));
    new Thread(control).start();
    while (!control.allFinished()) Thread.sleep(100);
    control.stop();
    System.exit(control.getFailedJobList().size());
  }
}
