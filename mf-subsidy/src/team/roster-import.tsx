import { formatFileSize } from '@workation/shared/rules/attachments';
import { ROSTER_LIMITS } from '@workation/shared/rules/subsidy/rule';
import { Button, buttonClass } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { type ReactNode, useState } from 'react';
import { LinesField } from '../forms/controls';
import { FileButton } from '../forms/file-button';
import { Actions, Failure, Form, Note } from '../forms/form';
import { RosterPreview } from './roster-preview';
import { useRosterPreview } from './use-team';

const MAX_SIZE = formatFileSize(ROSTER_LIMITS.maxBytes);
const TEMPLATE = `data:text/csv;charset=utf-8,${encodeURIComponent('\uFEFF이름,이메일,연락처,부서,구분\r\n')}`;
const COLUMNS = "이름과 이메일 열이 꼭 필요합니다. 동반자는 구분 열에 '동반자'라고 적어 주세요.";

interface RosterImportProps {
  bookingId: number;
  from: 'paste' | 'file';
}

export function RosterImport({ bookingId, from }: RosterImportProps): ReactNode {
  const [pasted, setPasted] = useState('');
  const [isTooLarge, setTooLarge] = useState(false);
  const preview = useRosterPreview(bookingId);

  function read(file: File | undefined): void {
    if (!file) return;
    const fits = file.size <= ROSTER_LIMITS.maxBytes;
    setTooLarge(!fits);
    if (fits) preview.mutate(file);
    else preview.reset();
  }
  function paste(text: string): void {
    setPasted(text);
    preview.reset();
  }

  return (
    <Form label="명단 가져오기" onSubmit={() => read(new File([pasted], '붙여넣은 명단.tsv'))}>
      {from === 'paste' ? (
        <>
          <LinesField
            label="스프레드시트에서 복사한 칸"
            rows={5}
            placeholder={'이름\t이메일\t연락처\t부서\t구분'}
            hint={COLUMNS}
            value={pasted}
            onChange={paste}
          />
          <Actions>
            <Button type="submit" variant="secondary" busy={preview.isPending}>
              미리 보기
            </Button>
          </Actions>
        </>
      ) : (
        <>
          <Note>{`CSV 또는 xlsx, ${ROSTER_LIMITS.maxRows}행과 ${MAX_SIZE}까지. ${COLUMNS}`}</Note>
          <Actions>
            <FileButton
              label="명단 파일 선택"
              extensions={['csv', 'tsv', 'txt', 'xlsx']}
              busy={preview.isPending}
              onChoose={([file]) => read(file)}
            />
            <a
              className={buttonClass({ variant: 'quiet', size: 'small' })}
              href={TEMPLATE}
              download="참가자 명단 양식.csv"
            >
              양식 내려받기
            </a>
          </Actions>
        </>
      )}
      {isTooLarge && <Callout tone="danger">명단 파일은 {MAX_SIZE}까지 올릴 수 있습니다.</Callout>}
      <Failure error={preview.error} />
      {preview.data && (
        <RosterPreview key={preview.submittedAt} bookingId={bookingId} rows={preview.data} />
      )}
    </Form>
  );
}
