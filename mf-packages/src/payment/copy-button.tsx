import { useDialogs } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';

export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  const { toast } = useDialogs();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast('복사했습니다.');
    } catch {
      toast('복사하지 못했습니다. 직접 선택해 복사해 주세요.', 'error');
    }
  }
  return (
    <Button variant="secondary" size="small" aria-label={`${label} 복사`} onClick={copy}>
      복사
    </Button>
  );
}
