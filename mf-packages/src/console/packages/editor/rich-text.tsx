import { type ChainedCommands, EditorContent, useEditor } from '@tiptap/react';
import { Button } from '@workation/shared/ui/button';
import { type AriaAttributes, type ReactNode, useLayoutEffect, useState } from 'react';
import { DETAIL_MARKUP, toHtml } from './detail-markup';
import { LinkPrompt } from './link-prompt';
import styles from './rich-text.module.css';

const TOOLS: Record<string, (chain: ChainedCommands) => ChainedCommands> = {
  제목: (chain) => chain.setHeading({ level: 3 }),
  본문: (chain) => chain.setParagraph(),
  굵게: (chain) => chain.toggleBold(),
  기울임: (chain) => chain.toggleItalic(),
  목록: (chain) => chain.toggleBulletList(),
  번호: (chain) => chain.toggleOrderedList(),
};

interface RichTextProps extends AriaAttributes {
  id?: string;
  value?: string;
  onChange?(html: string): void;
}

/** Reports edits only, so HTML that is opened and left alone is saved exactly as it was. */
export default function RichText({
  id = '',
  value = '',
  onChange,
  ...aria
}: RichTextProps): ReactNode {
  const [isLinking, setLinking] = useState(false);
  const editor = useEditor({
    extensions: [DETAIL_MARKUP],
    // Otherwise a date such as "2027. 3. 1" would turn into a list, and lose its year.
    enableInputRules: false,
    enablePasteRules: false,
    editorProps: {
      attributes: {
        id,
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': aria['aria-label'] ?? '',
        'aria-invalid': String(aria['aria-invalid'] ?? false),
        'aria-describedby': aria['aria-describedby'] ?? '',
      },
      handleDOMEvents: {
        paste(view, event) {
          event.preventDefault();
          view.pasteText(event.clipboardData?.getData('text/plain') ?? '', event);
        },
      },
    },
    onUpdate: (update) => onChange?.(toHtml(update.editor)),
  });

  useLayoutEffect(() => {
    // Writing back what was just typed would move the caret.
    if (editor.isDestroyed || toHtml(editor) === value) return;
    editor.chain().setMeta('addToHistory', false).setContent(value, { emitUpdate: false }).run();
  }, [editor, value]);

  return (
    <div className={styles.field}>
      <div
        className={styles.tools}
        role="group"
        aria-label="글 꾸미기"
        // Pressing a tool must not take the selection away from the text.
        onMouseDown={(event) => event.preventDefault()}
      >
        {Object.entries(TOOLS).map(([label, apply]) => (
          <Button
            key={label}
            variant="quiet"
            size="small"
            onClick={() => apply(editor.chain().focus()).run()}
          >
            {label}
          </Button>
        ))}
        <Button variant="quiet" size="small" onClick={() => setLinking(true)}>
          링크
        </Button>
      </div>
      {isLinking && <LinkPrompt editor={editor} onClose={() => setLinking(false)} />}
      <EditorContent editor={editor} className={styles.text} />
    </div>
  );
}
