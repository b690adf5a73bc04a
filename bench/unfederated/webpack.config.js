import '../../scripts/typescript.js';

export default (await import('./recipe')).default;
