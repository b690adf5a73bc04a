import { TestEnvironment } from 'jest-environment-jsdom';
import { pinGlobals } from './pin-globals.js';

const FROM_NODE = ['TextEncoder', 'TextDecoder', 'Response', 'Headers', 'structuredClone'];

/** jsdom, with the web globals that it lacks and Node has. */
export default class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    pinGlobals(this.getVmContext());
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
  }
}
