/** How often a busy attempt reports. */
export const REPORT_INTERVAL_MS = 200;
