import { TITLE_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { TextField } from '@workation/shared/ui/text-field';
import { type ReactNode, useState } from 'react';
import styles from './notices.module.css';

interface NoticeSearchProps {
  value: string;
  onChange(search: string): void;
}

/** A real GET form, so it also searches before the page is live. */
export function NoticeSearch({ value, onChange }: NoticeSearchProps): ReactNode {
  const [typed, setTyped] = useState({ over: value, text: value });
  if (typed.over !== value) setTyped({ over: value, text: value });
  return (
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        onChange(typed.text.trim());
      }}
    >
      <TextField
        label="제목·내용 검색"
        type="search"
        name="q"
        maxLength={TITLE_MAX_LENGTH}
        value={typed.text}
        onChange={(text) => setTyped({ over: value, text })}
      />
      <Button type="submit" variant="secondary">
        검색
      </Button>
    </form>
  );
}
