import { runInContext } from 'node:vm';

/** The language's own, which no test replaces. */
const BUILT_INS = `Array, ArrayBuffer, Boolean, Error, Function, JSON, Map, Math, Number, Object,
  Promise, Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap, WeakSet, isNaN, parseInt`;

/**
 * In jest's sandbox, each read of a global calls out of V8 and through a proxy. A constant of the
 * same name is found first, and costs nothing.
 */
export function pinGlobals(context) {
  runInContext(`const { ${BUILT_INS} } = globalThis;`, context);
}
