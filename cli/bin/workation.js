#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/main.js', import.meta.url);
if (!existsSync(main)) {
  console.error('This copy of workation is not built yet: run "npm run build" first.');
  process.exit(1);
}
await import(main.href);
