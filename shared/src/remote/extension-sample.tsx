import { usePageTitle, useToday } from '@workation/shared/host';
import { type ReactNode, useMemo, useState } from 'react';
import type { SlotName } from '../slots/props';
import { sampleProps } from '../slots/samples';
import { Card } from '../ui/card';
import { Facts } from '../ui/facts';
import { Empty } from '../ui/states';
import { Page } from '../ui/page';
import type { RemoteExtension } from './define-routes';

const TITLE = '확장 미리보기';

interface ExtensionSampleProps {
  slot: string;
  extension: RemoteExtension | undefined;
}

/** One extension with its slot's sample props, and what it last gave each callback. */
export default function ExtensionSample({ slot, extension }: ExtensionSampleProps): ReactNode {
  const today = useToday();
  const [calls, setCalls] = useState<Record<string, unknown>>({});
  const props: object | undefined = useMemo(() => {
    const hear = (prop: string, value: unknown): void =>
      setCalls((earlier) => ({ ...earlier, [prop]: value }));
    return sampleProps(today, hear)[slot as SlotName];
  }, [slot, today]);
  usePageTitle(TITLE);
  if (!extension || !props) {
    return (
      <Empty as="h1" title="없는 확장입니다" description={`이 버전에는 ${slot} 확장이 없습니다.`} />
    );
  }

  const shown = (name: string, value: unknown): string =>
    JSON.stringify(name in calls ? calls[name] : value) ?? '아직 호출되지 않음';
  return (
    <Page title={TITLE} description={slot} width="medium">
      <Card>
        {'id' in props && <label htmlFor={String(props.id)}>예시 입력란</label>}
        <extension.Component {...props} />
      </Card>
      {Object.keys(props).length > 0 && (
        <Card title="예시 속성">
          <Facts
            items={Object.entries(props).map(([name, value]) => [
              name,
              <code>{shown(name, value)}</code>,
            ])}
          />
        </Card>
      )}
    </Page>
  );
}
