import { type DestinationStream, type Logger, pino } from 'pino';

/** Lines leave a few at a time, and at exit: a write for each would wake another thread. */
const IN_BATCHES = { sync: false, minLength: 4096, periodicFlush: 100 };

/** Drivers and mail servers quote their input in error messages. */
const PRIVATE_TEXT: [RegExp, string][] = [
  [/:\/\/[^\s/@]+@/g, '://[credentials]@'],
  [/[^\s<>"'(/[\]]+@[\w-]+(\.[\w-]+)+/g, '[e-mail]'],
  [/\d[\d-]{8,}\d/g, '[digits]'],
  [/: ".*"$/gm, ': [value]'],
];

function scrub(text: unknown): string | undefined {
  if (typeof text !== 'string') return undefined;
  return PRIVATE_TEXT.reduce((rest, [pattern, mask]) => rest.replace(pattern, mask), text);
}

/** Keeps only these fields: a database error's others hold whole rows. */
function describeError(error: unknown): object {
  const { name, code, message, stack, cause } = Object(error) as NodeJS.ErrnoException;
  return {
    name,
    code,
    message: scrub(message ?? error),
    stack: scrub(stack),
    cause: cause instanceof Error ? scrub(cause.message) : undefined,
  };
}

/** One JSON object a line, on standard output unless `destination` is given. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        err: describeError,
        msg: scrub,
        // A request's address may hold a pass code or a token.
        req: ({ method }: { method?: string }) => ({ method }),
      },
    },
    destination ?? pino.destination(IN_BATCHES),
  );
}
