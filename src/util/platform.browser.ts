export function environmentVariable(_name: string): string | undefined {
  return undefined;
}

export function systemProperty(name: string): string | undefined {
  return name === 'user.dir' ? '/' : undefined;
}
