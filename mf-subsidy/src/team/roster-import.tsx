import { errorMessage } from '@workation/shared/client';
import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { formatFileSize } from '@workation/shared/rules/attachments';
import { ROSTER_LIMITS } from '@workation/shared/rules/subsidy/rule';
import { Button, buttonClass } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';
import { UploadButton } from '../fields/upload-button';
import { Note } from '../layout/note';
import { Row } from '../layout/row';
import { LayoutFields } from './roster-layout';
import { RosterPreview } from './roster-preview';
import { useRoster } from './use-roster';

const MAX_SIZE = formatFileSize(ROSTER_LIMITS.maxBytes);
const TEMPLATE = `data:text/csv;charset=utf-8,${encodeURIComponent('\uFEFF이름,이메일,연락처,부서,구분\r\n')}`;
const COLUMNS = "이름과 이메일 열이 꼭 필요합니다. 동반자는 구분 열에 '동반자'라고 적어 주세요.";

interface RosterImportProps {
  bookingId: number;
  from: 'paste' | 'file';
}

export function RosterImport({ bookingId, from }: RosterImportProps): ReactNode {
  const [isTooLarge, setTooLarge] = useState(false);
  const roster = useRoster(bookingId);

  function read(file: File | undefined): void {
    if (!file) return;
    const fits = file.size <= ROSTER_LIMITS.maxBytes;
    setTooLarge(!fits);
    if (fits) roster.read(file);
    else roster.forget();
  }

  return (
    <Form
      label="명단 가져오기"
      initialValues={{ pasted: '' }}
      onValuesChange={roster.forget}
      onSubmit={({ pasted }) => read(new File([pasted], '붙여넣은 명단.tsv'))}
    >
      {from === 'paste' ? (
        <>
          <FormItem name="pasted" label="스프레드시트에서 복사한 칸" extra={COLUMNS}>
            <Input.TextArea rows={5} placeholder={'이름\t이메일\t연락처\t부서\t구분'} />
          </FormItem>
          <FormActions>
            <SubmitButton variant="secondary" busy={roster.isPending}>
              미리 보기
            </SubmitButton>
          </FormActions>
        </>
      ) : (
        <>
          <Note>{`CSV 또는 xlsx, ${ROSTER_LIMITS.maxRows}행과 ${MAX_SIZE}까지. ${COLUMNS}`}</Note>
          <Row>
            <UploadButton
              label="명단 파일 선택"
              extensions={['csv', 'tsv', 'txt', 'xlsx']}
              busy={roster.isPending}
              onChoose={([file]) => read(file)}
            />
            <a
              className={buttonClass({ variant: 'quiet', size: 'small' })}
              href={TEMPLATE}
              download="참가자 명단 양식.csv"
            >
              양식 내려받기
            </a>
          </Row>
        </>
      )}
      {isTooLarge && <Callout tone="danger">명단 파일은 {MAX_SIZE}까지 올릴 수 있습니다.</Callout>}
      {roster.layout && <LayoutFields layout={roster.layout} roster={roster} />}
      {roster.error && <Callout tone="danger">{errorMessage(roster.error)}</Callout>}
      {roster.retry && (
        <Row>
          <Button variant="secondary" onClick={roster.retry}>
            다시 읽기
          </Button>
        </Row>
      )}
      {roster.preview && (
        <RosterPreview bookingId={bookingId} preview={roster.preview} roster={roster} />
      )}
    </Form>
  );
}
