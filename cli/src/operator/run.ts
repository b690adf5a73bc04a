import { createOperator } from '@workation/api/auth';
import { Refusal, SetupError, readSettings } from '@workation/api/platform';
import { openServices } from '../wiring';
import { askPassword } from './ask-password';

export interface OperatorOptions {
  email: string;
  name: string;
}

export async function runCreateOperator({ email, name }: OperatorOptions): Promise<void> {
  const settings = readSettings({ LOG_LEVEL: 'warn', ...process.env });
  const password = await askPassword();
  const { services, close } = await openServices(settings);
  try {
    const { created } = await createOperator(services, { email, name, password });
    const outcome = created
      ? 'is an operator'
      : 'already existed, and is now an operator with this password';
    console.log(`${email} ${outcome}. Log in at ${settings.PUBLIC_URL}/login`);
  } catch (error) {
    throw error instanceof Refusal
      ? new SetupError(`No operator was created: ${error.message}`)
      : error;
  } finally {
    await close();
  }
}
