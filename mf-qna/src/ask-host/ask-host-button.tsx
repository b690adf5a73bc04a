import type { SlotProps } from '@workation/shared/slots/props';
import { Icon } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';

export default function AskHostButton({
  packageId,
}: SlotProps['mf-packages.host-actions']): ReactNode {
  return (
    <LinkButton variant="secondary" to={`/qna/register?package=${packageId}`}>
      <Icon name="mail" size={18} />
      호스트에게 문의
    </LinkButton>
  );
}
