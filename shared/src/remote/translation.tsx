/**
 * A browser's translator swaps text nodes for `<font>` elements, and may merge or move them. React
 * goes on holding the old nodes: its edits go unseen, and its removals throw. So each translated
 * element's real children are remembered, and put back when React next needs one of them. The
 * translator then meets changed text, and translates it afresh.
 */

interface Untranslated {
  children: Node[];
  /** What a text said before the translator wrote over it. */
  texts: Map<Node, string | null>;
}

const INSTALLED = Symbol.for('workation:translation');
const TEXT_EDITS = { characterData: true, characterDataOldValue: true };

const isFont = (node: Node): boolean => node.nodeName === 'FONT';
const isText = (node: Node): boolean => node.nodeName === '#text';
const isTextEdit = ({ type }: MutationRecord): boolean => type === 'characterData';
const replacesAll = (change: MutationRecord): boolean =>
  change.removedNodes.length > 0 && !change.previousSibling && !change.nextSibling;

/** The list without `taken`, and with `put` before `next` or else at its end. */
function edited(list: Node[], taken: NodeList, put: NodeList, next: Node | null): Node[] {
  const moved = [...taken, ...put];
  const rest = list.filter((node) => !moved.includes(node));
  const at = next ? rest.indexOf(next) : -1;
  rest.splice(at < 0 ? rest.length : at, 0, ...put);
  return rest;
}

/** Call it before the first render. It acts once in a page, however many apps call it. */
export function surviveTranslation(): void {
  if (INSTALLED in window) return;
  Reflect.set(window, INSTALLED, true);

  const { insertBefore, removeChild } = Node.prototype;
  const untranslated = new WeakMap<Node, Untranslated>();
  const homeOf = new WeakMap<Node, Node>();
  const removedByScript = new WeakSet<Node>();
  const observer = new MutationObserver(digest);

  const isTranslators = (change: MutationRecord): boolean =>
    [...change.addedNodes].some(isFont) ||
    (!replacesAll(change) &&
      [...change.removedNodes].some((node) => isText(node) && !removedByScript.has(node)));

  /** A translator may answer a render at once, and both then come in one list of changes. */
  function translatorsStart(changes: MutationRecord[]): number {
    const at = changes.findIndex(isTranslators);
    const [before, first] = [changes[at - 1], changes[at]];
    if (!first) return changes.length;
    if (!before) return at;
    // A merge begins by lengthening a text, and a swap may begin by removing one.
    const belongs =
      first.addedNodes.length === 0
        ? isTextEdit(before)
        : first.removedNodes.length === 0 &&
          before.nextSibling === first.nextSibling &&
          [...before.removedNodes].some(isText);
    return belongs ? at - 1 : at;
  }

  function remember(parent: Node, changes: MutationRecord[]): void {
    const real: Untranslated = untranslated.get(parent) ?? {
      children: changes.reduceRight<Node[]>(
        (list, change) => edited(list, change.addedNodes, change.removedNodes, change.nextSibling),
        [...parent.childNodes],
      ),
      texts: new Map(),
    };
    untranslated.set(parent, real);
    for (const { target, oldValue } of changes.filter(isTextEdit)) {
      if (!real.texts.has(target)) real.texts.set(target, oldValue);
    }
    for (const text of real.children.filter(isText)) {
      homeOf.set(text, parent);
      observer.observe(text, TEXT_EDITS);
    }
  }

  /** Keeps a translated element's real children up to date. True when one of its texts is stale. */
  function follow(parent: Node, real: Untranslated, changes: MutationRecord[]): boolean {
    for (const change of changes) {
      const { target, removedNodes, addedNodes, nextSibling } = change;
      if (isTextEdit(change)) real.texts.delete(target);
      else if ([...removedNodes].some(isFont)) untranslated.delete(parent);
      else real.children = edited(real.children, removedNodes, addedNodes, nextSibling);
    }
    return changes.some(isTextEdit);
  }

  function digest(changes: MutationRecord[]): void {
    // A text may have been edited and then swapped out, which leaves it no parent to be found by.
    const formerParents = new Map(
      changes.flatMap(({ target, removedNodes }) =>
        [...removedNodes].map((node) => [node, target] as const),
      ),
    );
    const parentOf = (text: Node): Node | null =>
      homeOf.get(text) ?? formerParents.get(text) ?? text.parentNode;
    const byParent = new Map<Node, MutationRecord[]>();
    for (const change of changes) {
      const { target } = change;
      const parent = isTextEdit(change) ? parentOf(target) : target;
      if (!parent || isFont(parent) || (parent as HTMLElement).isContentEditable) continue;
      if (!byParent.get(parent)?.push(change)) byParent.set(parent, [change]);
    }
    const stale: Node[] = [];
    for (const [parent, own] of byParent) {
      const real = untranslated.get(parent);
      const start = translatorsStart(own);
      if (real && follow(parent, real, own.slice(0, start))) stale.push(parent);
      if (start < own.length) remember(parent, own.slice(start));
    }
    stale.forEach(restore);
  }

  function restore(parent: Node): void {
    digest(observer.takeRecords());
    const real = untranslated.get(parent);
    if (!real) return;
    untranslated.delete(parent);
    for (const [text, value] of real.texts) text.nodeValue = value;
    for (const child of [...parent.childNodes]) {
      if (!real.children.includes(child)) child.remove();
    }
    // An element that is in its place is left alone, since moving it would take its focus.
    let next: Node | null = null;
    for (const child of real.children.reverse()) {
      if (child.parentNode !== parent || child.nextSibling !== next) {
        insertBefore.call(parent, child, next);
      }
      next = child;
    }
    observer.takeRecords();
  }

  /** False when the translator took the node in a way that cannot be undone. */
  function bringBack(parent: Node, child: Node): boolean {
    if (child.parentNode !== parent) restore(parent);
    return child.parentNode === parent || !homeOf.has(child);
  }

  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (!bringBack(this, child)) return child;
    removedByScript.add(child);
    return removeChild.call(this, child) as Child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(
    this: Node,
    child: Child,
    next: Node | null,
  ): Child {
    return insertBefore.call(this, child, next && bringBack(this, next) ? next : null) as Child;
  };
  observer.observe(document.body, { subtree: true, childList: true, ...TEXT_EDITS });
}
