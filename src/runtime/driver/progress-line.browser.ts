/** A page shows progress itself, from the job's events. */
export function showProgress(_progress: { map: number; reduce: number | undefined } | undefined): void {}
