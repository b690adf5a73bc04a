import type { Editor } from '@tiptap/react';
import { Button } from '@workation/shared/ui/button';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';
import styles from './rich-text.module.css';

export function LinkPrompt({ editor, onClose }: { editor: Editor; onClose(): void }): ReactNode {
  const [typed, setTyped] = useState('');

  const close = (): void => {
    editor.commands.focus();
    onClose();
  };

  const apply = (): void => {
    const address = typed.trim();
    const href = /^(https?|mailto|tel):/i.test(address) ? address : `https://${address}`;
    const chain = editor.chain();
    if (!address) chain.unsetLink();
    else if (editor.isActive('link')) chain.extendMarkRange('link').setLink({ href });
    else if (!editor.state.selection.empty) chain.setLink({ href });
    else
      chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] });
    chain.run();
    close();
  };

  return (
    <div className={styles.link}>
      <Input
        autoFocus
        inputMode="url"
        aria-label="링크 주소"
        placeholder="주소를 비우면 링크를 없앱니다"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') close();
          if (event.key !== 'Enter') return;
          // Enter would otherwise save the whole package.
          event.preventDefault();
          if (!event.nativeEvent.isComposing) apply();
        }}
      />
      <Button size="small" onClick={apply}>
        적용
      </Button>
      <Button size="small" variant="quiet" onClick={close}>
        취소
      </Button>
    </div>
  );
}
