import { type Editor, Node } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';

/** All the markup that the server keeps in a business's detail, and no other. */
export const DETAIL_MARKUP = StarterKit.extend({
  addExtensions() {
    // Tiptap's list item must begin with a paragraph, and a stored one may begin with a heading.
    return (this.parent?.() ?? []).map((part) =>
      part instanceof Node && part.name === 'listItem' ? part.extend({ content: 'block+' }) : part,
    );
  },
}).configure({
  heading: { levels: [3, 4] },
  link: {
    openOnClick: false,
    autolink: false,
    linkOnPaste: false,
    // The server decides these.
    HTMLAttributes: { target: null, rel: null },
  },
  code: false,
  codeBlock: false,
  horizontalRule: false,
  strike: false,
  trailingNode: false,
});

/** Without the paragraph that Tiptap puts in each list item, which would space a list out. */
export function toHtml(editor: Editor): string {
  if (editor.isEmpty) return '';
  const { body } = new DOMParser().parseFromString(editor.getHTML(), 'text/html');
  for (const paragraph of body.querySelectorAll('li > p:only-of-type')) {
    paragraph.replaceWith(...paragraph.childNodes);
  }
  return body.innerHTML;
}
