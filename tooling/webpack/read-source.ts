import ts from 'typescript';

/** What the syntax tree of one bundled file says about its release. */
export interface SourceFacts {
  operations: string[];
  /** The names of its `<Slot>` elements. */
  slots: string[];
  /** CSS variables that it sets by name. */
  variables: string[];
}

/** Whether a template with these fixed parts could spell `name`. */
function couldSpell([first = '', ...rest]: string[], name: string): boolean {
  if (!name.startsWith(first) || !name.endsWith(rest.at(-1) ?? '')) return false;
  let at = first.length;
  return rest.every((part) => {
    const found = name.indexOf(part, at);
    at = found + part.length;
    return found >= 0;
  });
}

function operationsSpelledBy(template: ts.TemplateExpression, known: string[]): string[] {
  const parts = [template.head, ...template.templateSpans.map(({ literal }) => literal)].map(
    ({ text }) => text,
  );
  const isAboutApi = parts.some((part) => part.includes(' /api/'));
  return isAboutApi ? known.filter((name) => couldSpell(parts, name)) : [];
}

function slotNamedBy({ tagName, attributes }: ts.JsxOpeningLikeElement): string[] {
  if (!ts.isIdentifier(tagName) || tagName.text !== 'Slot') return [];
  const { initializer } =
    attributes.properties
      .filter(ts.isJsxAttribute)
      .find(({ name }) => ts.isIdentifier(name) && name.text === 'name') ?? {};
  return initializer && ts.isStringLiteral(initializer) ? [initializer.text] : [];
}

/**
 * `api()` takes only a name whose type is one of `known`, so each operation that a file can call is
 * spelled in it, or in a file that it imports. Comments and types call nothing.
 */
export function readSource(file: string, text: string, known: string[]): SourceFacts {
  const facts: SourceFacts = { operations: [], slots: [], variables: [] };
  function visit(node: ts.Node): void {
    if (ts.isLiteralTypeNode(node)) return;
    if (ts.isStringLiteralLike(node)) {
      if (known.includes(node.text)) facts.operations.push(node.text);
      if (node.text.startsWith('--')) facts.variables.push(node.text);
    }
    if (ts.isTemplateExpression(node)) facts.operations.push(...operationsSpelledBy(node, known));
    if (ts.isJsxOpeningLikeElement(node)) facts.slots.push(...slotNamedBy(node));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return facts;
}
