package dualmr;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.apache.hadoop.security.Credentials;

/**
 * Gives every job Hadoop's local runner, whatever framework it names. Hadoop asks its providers in the order of the
 * class path, where this one is first. Both APIs ask from within {@code Job.submit}, with the job's own Configuration
 * and before its splits are made, so this is also where a submission is first seen.
 */
public final class LocalProvider extends ClientProtocolProvider {
  @Override
  public ClientProtocol create(Configuration conf) throws IOException {
    conf.set("mapreduce.framework.name", "local");
    // Hadoop's own provider does this too.
    conf.setInt("mapreduce.job.maps", 1);
    WatchedJob announced = isSubmitting() ? WatchedJob.announce(conf) : null;
    return new LocalJobRunner(conf) {
      @Override
      public JobStatus submitJob(JobID id, String folder, Credentials credentials) throws IOException {
        WatchedJob job = announced != null && !announced.hasStarted() ? announced : WatchedJob.announce(conf);
        job.read(id, folder);
        JobStatus status = super.submitJob(id, folder, credentials);
        job.startedOn(this);
        return status;
      }
    };
  }

  @Override
  public ClientProtocol create(InetSocketAddress address, Configuration conf) throws IOException {
    return create(conf);
  }

  @Override
  public void close(ClientProtocol client) {}

  private static boolean isSubmitting() {
    return Arrays.stream(new Throwable().getStackTrace())
        .anyMatch(frame -> frame.getClassName().equals(Job.class.getName()) && frame.getMethodName().equals("submit"));
  }
}
