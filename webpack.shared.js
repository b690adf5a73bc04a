// @ts-check
/** The one build recipe, which is written in `tooling/webpack/`. */
import './scripts/typescript.js';

export const { defineApp } = await import('./tooling/webpack/recipe');
