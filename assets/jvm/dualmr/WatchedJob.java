package dualmr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.JobID;

/** A job that the driver tried to submit. Its summary is a JobSummary of src/compare/protocol.ts. */
public final class WatchedJob {
  static final List<WatchedJob> ALL = new CopyOnWriteArrayList<>();
  private static final Map<String, WatchedJob> BY_ID = new ConcurrentHashMap<>();
  private static final List<String> COMBINERS = Arrays.asList("mapred.combiner.class", "mapreduce.job.combine.class");

  private final CompletableFuture<Throwable> cause = new CompletableFuture<>();
  private volatile JobConf conf;
  private volatile LocalJobRunner runner;
  private JobID id;
  private String output;
  volatile List<Split> splits = new ArrayList<>();

  /** Takes note of a job, and forces on it the properties that the site file has for all jobs and for this one. */
  static synchronized WatchedJob announce(Configuration conf) {
    Configuration site = new Configuration(false);
    site.addResource("dualmr-site.xml");
    for (Object scope : Arrays.asList("all", ALL.size())) {
      site.getPropsWithPrefix("dualmr.forced." + scope + ".").forEach(conf::set);
    }
    if (conf.getInt("dualmr.combine.passes", 1) == 0) COMBINERS.forEach(conf::unset);
    WatchedJob job = new WatchedJob();
    job.conf = new JobConf(conf);
    ALL.add(job);
    return job;
  }

  static WatchedJob of(JobID id) {
    return BY_ID.get(id.toString());
  }

  /** The local runner tells why a job failed only to its log, with the job's id for a message. */
  public static void logged(String message, Throwable thrown) {
    if (BY_ID.containsKey(message)) BY_ID.get(message).cause.complete(thrown);
  }

  /** Reads what the client has put in the job's staging folder. */
  void read(JobID id, String folder) throws IOException {
    Path file = new Path(folder, "job.xml");
    Configuration submitted = new Configuration(false);
    submitted.addResource(file.getFileSystem(conf).open(file));
    this.id = id;
    conf = new JobConf(submitted);
    splits = Split.readAll(id, new Path(folder), conf);
    String name = conf.get("mapreduce.output.fileoutputformat.outputdir");
    if (name != null) output = new Path(name).getFileSystem(conf).makeQualified(new Path(name)).toString();
    BY_ID.put(id.toString(), this);
  }

  void startedOn(LocalJobRunner runner) {
    this.runner = runner;
  }

  boolean hasStarted() {
    return runner != null;
  }

  Object summary() throws Exception {
    String state = hasStarted() ? runner.getJobStatus(id).getState().name().replace("PREP", "RUNNING") : "REFUSED";
    StringJoiner inputs = new StringJoiner(",");
    for (String property : conf.getTrimmedStrings("dualmr.input.properties")) inputs.add(conf.get(property, ""));
    List<Object> maps = new ArrayList<>();
    for (Split split : splits) maps.add(Json.object("length", split.length, "place", split.place));
    int reduces = conf.getNumReduceTasks();
    return Json.object(
        "name", conf.getJobName(),
        "state", state,
        "cause", state.equals("FAILED") ? cause() : null,
        "inputs", inputs.toString(),
        "output", output,
        "splits", maps,
        "reduces", reduces,
        "hasCombiner", reduces > 0 && COMBINERS.stream().anyMatch(property -> conf.get(property) != null),
        "counters", state.equals("SUCCEEDED") ? counters() : new ArrayList<>());
  }

  /** It is logged just after the driver can see the failure. */
  private String cause() throws Exception {
    try {
      return Causes.describe(cause.get(2, TimeUnit.SECONDS));
    } catch (TimeoutException loggedElsewhere) {
      return null;
    }
  }

  private List<Object> counters() throws IOException {
    List<Object> counters = new ArrayList<>();
    for (CounterGroup group : runner.getJobCounters(id)) {
      for (Counter counter : group) {
        counters.add(Arrays.asList(group.getName(), counter.getName(), Long.toString(counter.getValue())));
      }
    }
    return counters;
  }
}
