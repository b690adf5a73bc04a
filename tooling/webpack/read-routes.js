import ts from 'typescript';

const ANTD_SCOPE = '../ui/antd-scope';

function findNode(node, isWanted) {
  return isWanted(node) ? node : ts.forEachChild(node, (child) => findNode(child, isWanted));
}

function readList(list, inherited) {
  return list.elements.flatMap((route) => {
    const field = (name) => route.properties.find((p) => p.name.text === name)?.initializer;
    const imports = [...inherited, findNode(field('page'), ts.isStringLiteral).text];
    if (field('plain')?.kind !== ts.SyntaxKind.TrueKeyword) imports.push(ANTD_SCOPE);
    return [
      ...(field('path') ? [{ path: field('path').text, imports }] : []),
      ...(field('children') ? readList(field('children'), imports) : []),
    ];
  });
}

/** Each path in a `routes.tsx`, with the dynamic imports that it needs to render. */
export function readRoutes(source) {
  const file = ts.createSourceFile('routes.tsx', source, ts.ScriptTarget.Latest);
  const call = findNode(
    file,
    (n) => ts.isCallExpression(n) && n.expression.text === 'defineRoutes',
  );
  return readList(call.arguments[1], []);
}
