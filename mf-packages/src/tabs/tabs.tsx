import type { KeyboardEvent, ReactNode } from 'react';

interface TabsProps<Key> {
  /** Each tab's id is `${id}-${key}`, and the panel's must be `${id}-panel`. */
  id: string;
  label: string;
  tabs: readonly { key: Key; content: ReactNode }[];
  selected: Key;
  onSelect(key: Key): void;
  className?: string;
}

/** An unstyled tab list that is one stop for the Tab key, and moves with the arrows. */
export function Tabs<Key extends string | number>(props: TabsProps<Key>): ReactNode {
  const { id, label, tabs, selected, onSelect, className } = props;

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.key);
    document.getElementById(`${id}-${tab.key}`)?.focus();
  }

  return (
    <div role="tablist" aria-label={label} className={className}>
      {tabs.map(({ key, content }, index) => (
        <button
          key={key}
          type="button"
          role="tab"
          id={`${id}-${key}`}
          aria-controls={`${id}-panel`}
          aria-selected={key === selected}
          tabIndex={key === selected ? 0 : -1}
          onClick={() => onSelect(key)}
          onKeyDown={(event) => move(event, index)}
        >
          {content}
        </button>
      ))}
    </div>
  );
}
