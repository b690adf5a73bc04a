import { defineApp } from '../webpack.shared.js';

export default defineApp(import.meta.dirname);
