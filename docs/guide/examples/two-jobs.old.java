import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SequenceFileInputFormat;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.mapred.jobcontrol.Job;
import org.apache.hadoop.mapred.jobcontrol.JobControl;
import org.apache.hadoop.mapred.lib.InverseMapper;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.mapred.lib.TokenCountMapper;

// Counts words, and then sorts them by their counts.
public class Ranking {
  public static void main(String[] args) throws Exception {
    Path counts = new Path(args[1], "counts");
    JobConf count = new JobConf(Ranking.class);
    FileInputFormat.setInputPaths(count, new Path(args[0]));
    FileOutputFormat.setOutputPath(count, counts);
    count.setMapperClass(TokenCountMapper.class);
    count.setReducerClass(LongSumReducer.class);
    count.setOutputKeyClass(Text.class);
    count.setOutputValueClass(LongWritable.class);
    count.setOutputFormat(SequenceFileOutputFormat.class);

    JobConf sort = new JobConf(Ranking.class);
    FileInputFormat.setInputPaths(sort, counts);
    FileOutputFormat.setOutputPath(sort, new Path(args[1], "sorted"));
    sort.setInputFormat(SequenceFileInputFormat.class);
    sort.setMapperClass(InverseMapper.class);

    Job first = new Job(count);
    Job second = new Job(sort);
    second.addDependingJob(first);
    JobControl control = new JobControl("ranking");
    control.addJob(first);
    control.addJob(second);
    new Thread(control).start();
    while (!control.allFinished()) Thread.sleep(100);
    control.stop();
    System.exit(control.getFailedJobs().size());
  }
}
