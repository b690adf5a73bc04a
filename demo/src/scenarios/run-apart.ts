import { spawn } from 'node:child_process';
import { WITHOUT_FILES } from '@workation/api/platform';
import type { Backstage, Opening, RunnableScenario } from '@workation/shared/scenarios/protocol';

const TIME_LIMIT_MS = 60_000;
const MEMORY_LIMIT_MB = 256;

interface Order {
  code: string;
  name: string;
  opening: Opening;
  methods: string[];
}

type Answer = { id: number; result?: unknown; error?: string };
type Message =
  { id: number; method: keyof Backstage; input: never } | { path?: string; error?: string };

/** The child's whole program. It travels as text, so it may use nothing from outside itself. */
function child(): void {
  process.once('disconnect', () => process.exit());
  process.once('message', async ({ code, name, opening, methods }: Order) => {
    const waiting: ((answer: Answer) => void)[] = [];
    process.on('message', (answer: Answer) => waiting[answer.id]?.(answer));
    const calls = methods.map((method) => [
      method,
      async (input: unknown) => {
        const { result, error } = await new Promise<Answer>((resolve) =>
          process.send?.({ id: waiting.push(resolve) - 1, method, input }),
        );
        if (error) throw new Error(error);
        return result;
      },
    ]);
    try {
      const all = new Function(`${code}; return scenarios.default`)() as RunnableScenario[];
      const scenario = all.find((one) => one.name === name);
      process.send?.({ path: await scenario?.run(Object.fromEntries(calls), opening) });
    } catch (error) {
      process.send?.({ error: String(error) });
    }
  });
}

/**
 * A scenario is a team's code, so it runs in a process with no environment and no files. Like the
 * release tokens, this guards against mistakes, not against a hostile team.
 */
export function runScenario(order: Omit<Order, 'methods'>, backstage: Backstage): Promise<string> {
  const flags = [
    WITHOUT_FILES,
    `--max-old-space-size=${MEMORY_LIMIT_MB}`,
    '--eval',
    `(${child})()`,
  ];
  const running = spawn(process.execPath, flags, {
    ...{ env: {}, serialization: 'advanced', timeout: TIME_LIMIT_MS, killSignal: 'SIGKILL' },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  return new Promise<string>((resolve, reject) => {
    const answer = (reply: Answer): unknown => running.connected && running.send(reply);
    running.on('error', reject);
    running.on('exit', () => reject(new Error('시간이나 메모리 한도 안에 끝나지 않았습니다.')));
    running.on('message', (message: Message) => {
      if ('method' in message) {
        const { id, method, input } = message;
        return void Promise.resolve(input)
          .then<unknown>((value) => backstage[method](value))
          .then(
            (result) => answer({ id, result }),
            (error: Error) => answer({ id, error: error.message }),
          );
      }
      if (/^\/(?![/\\])/.test(message.path ?? '')) resolve(String(message.path));
      else reject(new Error(message.error ?? 'prepare는 /로 시작하는 경로를 돌려주어야 합니다.'));
    });
    running.send({ ...order, methods: Object.keys(backstage) });
  }).finally(() => running.kill('SIGKILL'));
}
