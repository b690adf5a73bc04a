import { readFileSync } from 'node:fs';
import path from 'node:path';
import postcss from 'postcss';
import { root } from '../../scripts/workspace.js';
import type { App } from './describe-app';
import { writeIfChanged } from './write-if-changed';

export const THEME_FILE = path.join(root, 'shared/src/theme/theme.css');

/** The element that `defineLifecycles` renders, at no cost in specificity. */
const SCOPE = ':where([data-workation])';
/** One with a default of its own asks nothing of the theme. */
const USE_WITHOUT_DEFAULT = /var\(\s*(--[\w-]+)\s*\)/g;

const parse = (file: string): postcss.Root => postcss.parse(readFileSync(file, 'utf8'));

/** A remote loads the theme only outside the shell, where it must leave the host's page alone. */
export function writeScopedTheme({ workFolder }: App): string {
  const theme = parse(THEME_FILE);
  theme.walkRules((rule) => {
    if (rule.selector === 'html') return void rule.remove();
    rule.selectors = rule.selectors.map((selector) =>
      [':root', 'body'].includes(selector) ? SCOPE : `${SCOPE} ${selector}`,
    );
  });
  return writeIfChanged(path.join(workFolder, 'scoped-theme.css'), theme.toString());
}

/** The CSS variables that these stylesheets define, and those that they rely on. */
export function variablesIn(files: string[]): { defined: string[]; used: string[] } {
  const [defined, used] = [new Set<string>(), new Set<string>()];
  for (const file of files) {
    parse(file).walkDecls(({ prop, value }) => {
      if (prop.startsWith('--')) defined.add(prop);
      for (const [, name = ''] of value.matchAll(USE_WITHOUT_DEFAULT)) used.add(name);
    });
  }
  return { defined: [...defined].sort(), used: [...used].sort() };
}
