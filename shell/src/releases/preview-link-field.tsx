import { useDialogs } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { Button, buttonClass } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import type { ReactNode } from 'react';
import styles from './releases.module.css';
import type { PreviewLink } from './use-releases';

export function PreviewLinkField({ link }: { link: PreviewLink }): ReactNode {
  const { toast } = useDialogs();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link.url);
      toast('링크를 복사했습니다.');
    } catch {
      toast('복사하지 못했습니다. 링크를 선택해서 직접 복사해 주세요.', 'error');
    }
  }

  return (
    <Field
      label="미리보기 링크"
      hint={`링크를 연 브라우저에만 이 버전이 보입니다. ${formatInstant(link.expiresAt)}까지 쓸 수 있습니다.`}
    >
      {(control) => (
        <div className={styles.link}>
          <input
            {...control}
            className={inputClass}
            readOnly
            value={link.url}
            onFocus={(event) => event.target.select()}
          />
          <Button variant="secondary" onClick={() => void copy()}>
            복사
          </Button>
          <a className={buttonClass({ variant: 'secondary' })} href={link.url}>
            열기
          </a>
        </div>
      )}
    </Field>
  );
}
