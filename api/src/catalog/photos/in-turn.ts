/** sharp shares Node's four worker threads with file reads and password checks, so it gets two. */
const LANES = 2;

let running = 0;
const waiting: (() => void)[] = [];

/** Runs picture work as soon as a lane is free. */
export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (running < LANES) running += 1;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}
