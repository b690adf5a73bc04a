import AntForm, { type FormInstance } from 'antd/es/form';
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  createContext,
  useContext,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { errorMessage } from '../client';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import styles from './form.module.css';
import { type KeptEdit, toKeptEdit, valuesOf } from './kept-edit';
import { refusedField, unabridgedTexts, versionShown } from './refusal';
import { RestoredNote } from './restored-note';
import { useDraft } from './use-draft';

export const { Item: FormItem, List: FormList, useForm, useFormInstance, useWatch } = AntForm;

export interface FormProps<Values> {
  /** Names the form for screen readers. One in a dialog needs no name of its own. */
  label?: string;
  initialValues: Values;
  /**
   * The form is busy until this settles, and shows what it throws. Resolve to `false` when nothing
   * was saved, as after a declined confirm, and the draft stays.
   */
  onSubmit(values: Values, edit: { version: number | undefined }): unknown;
  /** Keeps unsent values under this name. Give the form a `key` if the name can change. */
  draft?: string;
  /** The record's current version. `onSubmit` gets the one that the edit began from. */
  version?: number;
  /** For a failure that brings no message of its own. */
  fallbackMessage?: string;
  /** The path of the field that a refusal belongs to, where the server names none. */
  fieldAtFault?(error: unknown): string[] | undefined;
  /** For long forms, where the Enter that finishes a Hangul syllable must not send. */
  ignoreEnter?: boolean;
  /** From `useForm`, for a parent that watches or sets values. */
  form?: FormInstance<Values>;
  onValuesChange?(changed: Partial<Values>, values: Values): void;
  autoComplete?: 'off';
  className?: string;
  children: ReactNode;
}

interface FormState {
  busy: boolean;
  /** A refusal that belongs to no field. */
  failure: ReactNode;
  dropDraft(): void;
  /** For a button that has to save first. Resolves to whether that worked. */
  submit(): Promise<boolean>;
}

const FormContext = createContext<FormState>({
  busy: false,
  failure: null,
  dropDraft() {},
  submit: async () => false,
});

export const useFormState = (): FormState => useContext(FormContext);

function stopEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && (event.target as Element).matches('input:not([type=file])')) {
    event.preventDefault();
  }
}

/** antd's Form, with what every form of the site owes its visitor. End it with `FormActions`. */
export function Form<Values extends object>(props: FormProps<Values>): ReactNode {
  const { label, initialValues, onSubmit, version, className = '', children } = props;
  const [form] = useForm(props.form);
  const id = useId();
  const draft = useDraft<KeptEdit<Values>>(props.draft);
  const beganFrom = useRef(draft.restored?.version);
  const isSending = useRef(false);
  const refusedAt = useRef<(string | number)[]>(undefined);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<ReactNode>(null);

  // Not before the form has stopped being busy, since a locked field cannot take the focus.
  const [toFocus, setToFocus] = useState<{ name: never }>();
  useEffect(() => {
    if (toFocus) form.scrollToField(toFocus.name, { focus: true, block: 'center' });
  }, [form, toFocus]);

  // An untouched form follows its record, so that an edit begins from the version on screen.
  const shown = useRef(version);
  useEffect(() => {
    if (shown.current === version) return;
    shown.current = version;
    if (beganFrom.current === undefined) form.setFieldsValue(initialValues as never);
  });

  function dropDraft(): void {
    beganFrom.current = undefined;
    draft.drop();
  }

  function announceAt(name: (string | number)[], message: ReactNode): void {
    const announced = <span role="alert">{message}</span>;
    form.setFields([{ name: name as never, errors: [announced as never] }]);
  }

  function showRefusal(error: unknown): void {
    const message = errorMessage(error, props.fallbackMessage);
    const name = refusedField(error) ?? props.fieldAtFault?.(error);
    const field = form.getFieldsError().find((shown) => shown.name.join() === name?.join());
    // A `FormList` is a field too, but has no control for a message to stand under.
    const control = field && document.getElementById([id, ...field.name].join('_'));
    if (!field || !(control ?? form.getFieldInstance(field.name))) {
      const texts = unabridgedTexts(error).map(([label, text]) => (
        <details key={label} className={styles.savedText}>
          <summary>지금 저장된 {label} 전체 보기</summary>
          {text}
        </details>
      ));
      return setFailure([message, ...texts]);
    }
    refusedAt.current = field.name;
    announceAt(field.name, message);
    setToFocus({ name: field.name as never });
  }

  /** antd clears an error by running the field's rules, and a field may have none. */
  function clearRefusal(): void {
    if (refusedAt.current) form.setFields([{ name: refusedAt.current as never, errors: [] }]);
    refusedAt.current = undefined;
  }

  async function send(): Promise<boolean> {
    if (isSending.current) return false;
    isSending.current = true;
    setBusy(true);
    setFailure(null);
    clearRefusal();
    try {
      const values = form.getFieldsValue(true) as Values;
      const isSaved = (await onSubmit(values, { version: beganFrom.current ?? version })) !== false;
      if (isSaved) dropDraft();
      return isSaved;
    } catch (error) {
      // They have now been told of the other change, so saving again is a decision to replace it.
      beganFrom.current = versionShown(error) ?? beganFrom.current;
      showRefusal(error);
      return false;
    } finally {
      isSending.current = false;
      setBusy(false);
    }
  }

  const submit = (): Promise<boolean> => form.validateFields().then(send, () => false);

  return (
    <AntForm
      form={form}
      name={id}
      aria-label={label}
      className={`${styles.form} ${className}`}
      layout="vertical"
      noValidate
      autoComplete={props.autoComplete}
      initialValues={{ ...initialValues, ...valuesOf(draft.restored) }}
      scrollToFirstError={{ focus: true, block: 'center' }}
      onKeyDown={props.ignoreEnter ? stopEnter : undefined}
      onValuesChange={(changed: Partial<Values>) => {
        const values = form.getFieldsValue(true) as Values;
        if (String(refusedAt.current?.[0]) in changed) clearRefusal();
        beganFrom.current ??= version;
        draft.keep(toKeptEdit(values, beganFrom.current));
        props.onValuesChange?.(changed, values);
      }}
      onFinish={() => void send()}
      // Moving the focus reads nothing out when Enter was pressed in that very field.
      onFinishFailed={({ errorFields: [first] }) => {
        if (first) announceAt(first.name, first.errors[0]);
      }}
    >
      {draft.restored && (
        <RestoredNote
          isOutdated={draft.restored.version !== version}
          lostFiles={draft.restored.fileNames}
          onDrop={() => {
            dropDraft();
            form.setFieldsValue(initialValues as never);
          }}
        />
      )}
      <FormContext value={{ busy, failure, dropDraft, submit }}>{children}</FormContext>
    </AntForm>
  );
}

/** The form's buttons, under its last refusal. */
export function FormActions({ children }: { children: ReactNode }): ReactNode {
  const { failure } = useFormState();
  return (
    <>
      {failure && <Callout tone="danger">{failure}</Callout>}
      <div className={styles.actions}>{children}</div>
    </>
  );
}

export function SubmitButton(props: ComponentProps<typeof Button>): ReactNode {
  return <Button type="submit" busy={useFormState().busy} {...props} />;
}

/** Gives the edit up, and its draft with it. */
export function CancelButton(props: { onClick(): void; children?: ReactNode }): ReactNode {
  const { dropDraft } = useFormState();
  const cancel = (): void => {
    dropDraft();
    props.onClick();
  };
  return (
    <Button variant="secondary" onClick={cancel}>
      {props.children ?? '취소'}
    </Button>
  );
}

/** Fields side by side, as many as fit. */
export function FormColumns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}
