/** The rule that keeps the server's areas apart. Its option is what `readAreas` gives. */
import path from 'node:path';
import {
  SERVER_WORKSPACES,
  TEST_CODE,
  importsOf,
  placeOf,
  resolveImport,
  sourcesIn,
} from './areas.js';

const TABLE_METHOD =
  /^(selectFrom|insertInto|updateTable|deleteFrom|mergeInto|from|using|\w+Join)$/;
const TABLE_IN_SQL = /\b(?:from|join|into|update)\s+(\w+)/gi;

const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The steps from `start` to `goal`, if `next` leads there. */
function findWay(start, goal, next, seen = new Set()) {
  if (start === goal) return [goal];
  if (seen.has(start)) return undefined;
  seen.add(start);
  for (const step of next(start)) {
    const way = findWay(step, goal, next, seen);
    if (way) return [start, ...way];
  }
  return undefined;
}

export const doors = {
  meta: {
    schema: [{ type: 'object' }],
    messages: {
      deep: 'Import {{target}} through the index.ts of its folder.',
      backward: '{{used}} comes later. Listen to an event or ask a hook instead.',
      cycle: 'This closes a cycle: {{way}}.',
      demo: 'Only cli may load the demo, and only with import(), so that production never does.',
      table: 'The table {{table}} belongs to {{owner}}, which comes later. Ask a hook instead.',
    },
  },

  create(context) {
    const [{ root, order, owners }] = context.options;
    const file = path.relative(root, context.filename).replaceAll(path.sep, '/');
    const here = placeOf(file);
    if (!here || TEST_CODE.test(file)) return {};

    /** The files directly in `src` put the areas together, and so come after all of them. */
    function isLater({ workspace, area }) {
      if (workspace !== here.workspace) {
        return SERVER_WORKSPACES.indexOf(workspace) > SERVER_WORKSPACES.indexOf(here.workspace);
      }
      if (!here.area || !area) return Boolean(here.area);
      const rank = (one) => (order.includes(one) ? order.indexOf(one) : order.length);
      return rank(area) > rank(here.area);
    }

    const inWorkspace = (target) => placeOf(target).workspace === here.workspace;
    const filesRunBy = (one) =>
      importsOf(root, one)
        .filter(({ target, isType }) => !isType && placeOf(target).area === here.area)
        .map(({ target }) => target);
    const areasUsedBy = (area) =>
      sourcesIn(root, area)
        .flatMap((one) => importsOf(root, one))
        .flatMap(({ target }) => (inWorkspace(target) && placeOf(target).area) || []);

    /** Between areas any import counts; inside one, only those that run. An order allows none. */
    function findCycle(target, there, isType) {
      if (!inWorkspace(target)) return undefined;
      if (there.area === here.area) return isType ? undefined : findWay(target, file, filesRunBy);
      if (!here.area || order.includes(there.area)) return undefined;
      return findWay(there.area, here.area, areasUsedBy);
    }

    function checkImport(node) {
      const specifier = node.source?.value;
      const target = typeof specifier === 'string' && resolveImport(root, file, specifier);
      if (!target) return;
      const there = placeOf(target);
      const isType =
        (node.importKind ?? node.exportKind) === 'type' || node.type === 'TSImportType';
      const isOutside = there.workspace !== here.workspace || there.area !== here.area;
      const report = (messageId, data) => context.report({ node, messageId, data });

      if (there.workspace === 'demo' && here.workspace !== 'demo') {
        const isLazy = isType || node.type === 'ImportExpression';
        if (here.workspace !== 'cli' || !isLazy) return report('demo');
      }
      if (isLater(there)) return report('backward', { used: there.area ?? target });
      if (isOutside && !there.isDoor) return report('deep', { target });
      const way = findCycle(target, there, isType);
      if (way) report('cycle', { way: [way.at(-1), ...way].join(' > ') });
    }

    function checkTable(node, table) {
      const owner = Object.hasOwn(owners, table) && owners[table];
      if (owner && isLater(placeOf(`${owner}/index.ts`))) {
        context.report({ node, messageId: 'table', data: { table, owner } });
      }
    }

    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        checkImport,
      CallExpression({ callee, arguments: [first] }) {
        if (!TABLE_METHOD.test(callee.property?.name ?? callee.name)) return;
        for (const node of first?.elements ?? [first]) {
          if (typeof node?.value === 'string')
            checkTable(node, snakeCase(node.value.split(' ')[0]));
        }
      },
      'TaggedTemplateExpression[tag.name="sql"] TemplateElement'(node) {
        for (const [, table] of node.value.raw.matchAll(TABLE_IN_SQL)) checkTable(node, table);
      },
    };
  },
};
