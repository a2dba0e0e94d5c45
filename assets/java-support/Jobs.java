package support;

import java.io.IOException;
import java.io.InterruptedIOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Job;

/** Creates and runs jobs. A Job can be submitted only once, so these submit a copy and return it. */
public final class Jobs {
  private Jobs() {
  }

  /** Runs a job to its end, and throws if it fails. */
  public static Job run(Job job) throws IOException {
    Job running = submit(job);
    try {
      if (!running.waitForCompletion(true)) {
        throw new IOException("Job failed!");
      }
    } catch (InterruptedException e) {
      throw interrupted(e);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
    return running;
  }

  /** Starts a job without waiting for it. */
  public static Job submit(Job job) throws IOException {
    Job running = Job.getInstance(job.getConfiguration());
    try {
      running.submit();
    } catch (NullPointerException e) {
      // This is all that Hadoop says of a folder among local input files.
      throw new IOException("Cannot submit the job. Is one of its input files a folder?", e);
    } catch (InterruptedException e) {
      throw interrupted(e);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
    return running;
  }

  /** A job with a copy of these settings, whose code is in the jar of {@code jarClass} unless that is null. */
  public static Job create(Configuration conf, Class<?> jarClass) {
    try {
      Job job = Job.getInstance(conf);
      if (jarClass != null) {
        job.setJarByClass(jarClass);
      }
      return job;
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The file system that the cluster keeps its jobs' files on. */
  public static FileSystem fileSystem(Configuration conf) throws IOException {
    try {
      return new Cluster(conf).getFileSystem();
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** A stand-in job, through which the static setters of Hadoop's formats change these very settings. */
  @SuppressWarnings("deprecation")
  public static Job over(final Configuration settings) {
    try {
      return new Job(settings) {
        @Override
        public Configuration getConfiguration() {
          return settings;
        }
      };
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The usual settings, and then those of an XML file. */
  public static Configuration settingsIn(Path file) {
    Configuration conf = new Configuration();
    conf.addResource(file);
    return conf;
  }

  private static IOException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return (IOException) new InterruptedIOException("Interrupted while running a job").initCause(cause);
  }
}
