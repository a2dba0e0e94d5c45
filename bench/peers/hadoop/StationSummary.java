import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Job;

/** Secondary sort, with the classes that the recorded tests use. */
public class StationSummary extends Peer {
  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.setMapperClass(SecondarySort.Readings.class);
    job.setMapOutputKeyClass(SecondarySort.StationTime.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setPartitionerClass(SecondarySort.StationPartitioner.class);
    job.setGroupingComparatorClass(SecondarySort.ByStation.class);
    job.setReducerClass(SecondarySort.Summary.class);
    return finish(job);
  }
}
