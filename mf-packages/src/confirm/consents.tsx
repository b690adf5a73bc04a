import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './confirmation.module.css';
import type { Consent } from './consent-terms';

interface ConsentsProps {
  consents: Consent[];
  given: string[];
  onChange(given: string[]): void;
}

export function Consents({ consents, given, onChange }: ConsentsProps): ReactNode {
  const names = consents.map(({ name }) => name);
  return (
    <fieldset className={styles.consents}>
      <legend className="visually-hidden">약관 동의</legend>
      <div className={`${styles.consent} ${styles.all}`}>
        <label>
          <input
            type="checkbox"
            checked={names.every((name) => given.includes(name))}
            onChange={({ target }) => onChange(target.checked ? names : [])}
          />
          전체 동의
        </label>
      </div>
      {consents.map(({ name, label, recipient, terms }) => (
        <div key={name} className={styles.consent}>
          <label>
            <input
              id={`consent-${name}`}
              type="checkbox"
              name={name}
              required
              checked={given.includes(name)}
              onChange={({ target }) =>
                onChange(target.checked ? [...given, name] : given.filter((one) => one !== name))
              }
            />
            <span>
              {label} <em>(필수)</em>
            </span>
          </label>
          <details>
            <summary>{recipient}에 제공 · 내용 보기</summary>
            <Facts items={terms} />
          </details>
        </div>
      ))}
    </fieldset>
  );
}
