import { useMenu } from '@workation/shared/host';
import { Icon } from '@workation/shared/ui/icon';
import { type ReactNode, useRef, useState } from 'react';
import { MenuLinks } from '../header/menu-links';
import styles from './console-frame.module.css';

/** The console's entries under their headings. On a phone they fold away behind one button. */
export function ConsoleMenu(): ReactNode {
  const headings = new Set(useMenu('console').map(({ group = '' }) => group));
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  function close(): void {
    setOpen(false);
    toggle.current?.focus();
  }

  return (
    <nav
      className={styles.menu}
      aria-label="관리 콘솔"
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <button ref={toggle} type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        관리 메뉴
        <Icon name="down" size={18} />
      </button>
      <div
        className={styles.groups}
        onClick={({ target }) => (target as Element).closest('a') && close()}
      >
        {[...headings].map((heading) => (
          <div key={heading}>
            {heading && <p aria-hidden>{heading}</p>}
            <ul aria-label={heading || undefined}>
              <MenuLinks slot="console" group={heading} />
            </ul>
          </div>
        ))}
      </div>
    </nav>
  );
}
