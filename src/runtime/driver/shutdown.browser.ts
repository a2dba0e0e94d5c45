// A page takes its jobs and their files with it.

export function stopOnShutdown(_job: unknown): () => void {
  return () => {};
}

export function catchSignals(): void {}

export async function unlessDying(): Promise<void> {}
