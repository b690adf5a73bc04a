import { Button } from '@workation/shared/ui/button';
import { inputClass } from '@workation/shared/ui/field';
import {
  type ReactNode,
  type SyntheticEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useFieldError } from './form-fields';
import type { Binding } from './form-part';
import { LinkPrompt } from './link-prompt';
import styles from './rich-text-field.module.css';

const TOOLS = [
  { label: '제목', command: 'formatBlock', argument: 'h3' },
  { label: '본문', command: 'formatBlock', argument: 'p' },
  { label: '굵게', command: 'bold' },
  { label: '기울임', command: 'italic' },
  { label: '목록', command: 'insertUnorderedList' },
  { label: '번호', command: 'insertOrderedList' },
];

/** Pressing a tool must not take the selection away from the text. */
const keepSelection = (event: SyntheticEvent): void => event.preventDefault();

/**
 * The browser's own editing keeps Hangul composition and undo intact, and costs no download.
 * Pasted text arrives plain, and the server reduces the result to its allow-list.
 */
export function RichTextField({ label, name, value, onChange }: Binding): ReactNode {
  const id = useId();
  const editor = useRef<HTMLDivElement>(null);
  const [linkRange, setLinkRange] = useState<Range | null>(null);
  const error = useFieldError(name);

  useLayoutEffect(() => {
    // Writing back what was just typed would move the caret.
    if (editor.current && editor.current.innerHTML !== value) editor.current.innerHTML = value;
  }, [value]);

  const run = (command: string, argument?: string): void => {
    editor.current?.focus();
    document.execCommand(command, false, argument);
  };

  const startLink = (): void => {
    editor.current?.focus();
    setLinkRange(getSelection()?.getRangeAt(0).cloneRange() ?? null);
  };

  const finishLink = (address: string | null): void => {
    editor.current?.focus();
    if (linkRange) {
      getSelection()?.removeAllRanges();
      getSelection()?.addRange(linkRange);
    }
    if (address !== null) run(address ? 'createLink' : 'unlink', address);
    setLinkRange(null);
  };

  return (
    <div className={styles.field}>
      <span id={id} className={styles.label}>
        {label}
      </span>
      <div className={styles.tools} role="group" aria-label="글 꾸미기" onMouseDown={keepSelection}>
        {TOOLS.map((tool) => (
          <Button
            key={tool.label}
            variant="quiet"
            size="small"
            onClick={() => run(tool.command, tool.argument)}
          >
            {tool.label}
          </Button>
        ))}
        <Button variant="quiet" size="small" onClick={startLink}>
          링크
        </Button>
      </div>
      {linkRange && <LinkPrompt onFinish={finishLink} />}
      <div
        ref={editor}
        className={`${inputClass} ${styles.editor}`}
        contentEditable
        role="textbox"
        aria-multiline
        aria-labelledby={id}
        aria-invalid={error ? true : undefined}
        onInput={(event) => onChange(event.currentTarget.innerHTML)}
        onDrop={(event) => event.preventDefault()}
        onPaste={(event) => {
          event.preventDefault();
          run('insertText', event.clipboardData.getData('text/plain'));
        }}
      />
      {error && (
        <p className={styles.error} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
