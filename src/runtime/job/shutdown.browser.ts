// A page takes its jobs and their files with it.

export function stopOnShutdown(_job: unknown, _catchSignals: boolean): () => void {
  return () => {};
}

export async function unlessDying(): Promise<void> {}
