import { Card } from '@workation/shared/ui/card';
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
  return (
    <Card title="약관 동의">
      {consents.map(({ name, label, terms }) => (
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
          <Facts items={terms} />
        </div>
      ))}
    </Card>
  );
}
