import { codeOf, messageOf } from './errors.js';
import type { Call, Outcome } from './threads.js';

/** What a pool thread does with each call of `offThread`. */
export default async function runCall({ url, name, input, port }: Call): Promise<Outcome> {
  try {
    const module: Record<string, (input: unknown, report: (report: unknown) => void) => unknown> =
      await import(url);
    return { output: await module[name](input, (report) => port.postMessage(report)) };
  } catch (error) {
    const { name = 'Error', stack = undefined } = error instanceof Error ? error : {};
    return { error: { name, message: messageOf(error), code: codeOf(error), stack } };
  } finally {
    port.close();
  }
}
