import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';
import { antdTheme } from '../../shared/src/host/antd-theme';

// jsdom matches every style rule against every element that a test asks about. Ours are left out too.
antdTheme.zeroRuntime = true;

// The first antd import of a file takes seconds on a small machine.
configure({ asyncUtilTimeout: 20_000 });

const ignore = () => undefined;

Object.assign(window, {
  scrollTo: ignore,
  matchMedia: (media) => ({
    media,
    matches: false,
    addListener: ignore,
    removeListener: ignore,
    addEventListener: ignore,
    removeEventListener: ignore,
  }),
  ResizeObserver: class {
    observe = ignore;
    unobserve = ignore;
    disconnect = ignore;
  },
  // Node's own MessageChannel would keep the process alive.
  MessageChannel: class {
    port1 = { onmessage: ignore };
    port2 = { postMessage: () => setTimeout(() => this.port1.onmessage()) };
  },
});

Object.assign(Element.prototype, { scrollIntoView: ignore, setPointerCapture: ignore });

const { getComputedStyle } = window;
window.getComputedStyle = (element) => getComputedStyle(element);

Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
    this.dispatchEvent(new Event('close'));
  },
});

afterEach(() => {
  sessionStorage.clear();
  localStorage.clear();
});
