import { Form, FormItem, useForm } from '@workation/shared/forms/form';
import { Button } from '@workation/shared/ui/button';
import { Field } from '@workation/shared/ui/field';
import Input, { type InputRef } from 'antd/es/input';
import { type ReactNode, useEffect, useRef } from 'react';
import styles from './scanner.module.css';
import { findPassCode } from './typed-code';

interface LookupFieldProps {
  onCode(code: string): void;
  onSearch(text: string): void;
}

/** A Select keeps focus in an input of its own, which takes no text. */
const TAKES_TYPING =
  'input:not([role=combobox]), textarea, dialog *, [role=dialog], [role=dialog] *';

export function LookupField({ onCode, onSearch }: LookupFieldProps): ReactNode {
  const input = useRef<InputRef>(null);
  const [form] = useForm<{ typed: string }>();

  // A USB scanner is a keyboard. Without this, its closing Enter would press the last button used.
  useEffect(() => {
    const catchScanner = ({ key, target, ctrlKey, metaKey }: KeyboardEvent): void => {
      const isTyping = target instanceof Element && target.matches(TAKES_TYPING);
      if (!/^\d$/.test(key) || isTyping || ctrlKey || metaKey) return;
      input.current?.focus({ preventScroll: true, cursor: 'all' });
    };
    document.addEventListener('keydown', catchScanner);
    return () => document.removeEventListener('keydown', catchScanner);
  }, []);

  function submit({ typed }: { typed: string }): void {
    const code = findPassCode(typed);
    onSearch(code ? '' : typed.trim());
    if (!code) return;
    form.setFieldValue('typed', '');
    onCode(code);
  }

  return (
    <div role="search">
      <Form form={form} initialValues={{ typed: '' }} onSubmit={submit}>
        <Field
          label="QR 코드, 예약번호 또는 이름"
          hint="USB 스캐너는 이 화면에서 바로 찍으면 됩니다."
        >
          {(control) => (
            <div className={styles.lookup}>
              <FormItem name="typed" noStyle>
                <Input {...control} ref={input} type="search" autoComplete="off" />
              </FormItem>
              <Button type="submit">찾기</Button>
            </div>
          )}
        </Field>
      </Form>
    </div>
  );
}
