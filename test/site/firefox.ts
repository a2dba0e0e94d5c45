import puppeteer from 'puppeteer-core';
import { onPath } from './browser.js';

export const FIREFOX = process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox']);

/** Firefox looks for updates, portals and settings by itself. With no names resolved, it reaches only the tests' servers. */
const QUIET = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'toolkit.telemetry.enabled': false,
};

/** Playwright drives only a Firefox of its own making, and Puppeteer drives any, over WebDriver BiDi. */
export function launchFirefox() {
  return puppeteer.launch({ browser: 'firefox', executablePath: FIREFOX, extraPrefsFirefox: QUIET, timeout: 120_000 });
}
