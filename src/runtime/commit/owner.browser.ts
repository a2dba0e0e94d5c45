// A page's files die with it, so every owner that it can meet is itself.

export function thisOwner(): string {
  return 'page';
}

export function isAlive(_owner: string): boolean | undefined {
  return true;
}

export function heartbeat(_beat: () => void, _millis: number): () => void {
  return () => {};
}
