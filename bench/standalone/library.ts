// A user's own program, which runs a job through the library. Arguments: the URL of a compiled job, and the job's.
const [url, ...args] = process.argv.slice(2);
const job: { main(args: string[]): Promise<number | undefined> } = await import(url);
process.exitCode = await job.main(args);

export {};
