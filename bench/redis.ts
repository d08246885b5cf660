// A Redis of one's own on loopback, for the benchmark and the tests of the queue.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

export interface RedisServer {
  pid: number;
  /** Without saving. */
  kill(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** `settings` must give the port. Resolves once the server takes connections. */
export function startRedis(folder: string, settings: string[]): Promise<RedisServer> {
  const child = spawn('redis-server', ['--bind', '127.0.0.1', '--save', '', '--dir', folder, ...settings]);
  const ended = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const kill = (): Promise<void> => {
    child.kill('SIGKILL');
    return ended;
  };
  return new Promise((resolve, reject) => {
    let log = '';
    child.stdout.on('data', (text) => {
      log += text;
      if (child.pid && log.includes('Ready to accept connections')) resolve({ pid: child.pid, kill });
    });
    child.on('error', (error) => reject(new Error(`cannot run redis-server: ${error.message}`)));
    void ended.then(() => reject(new Error(`redis-server ended: ${log.slice(-300)}`)));
  });
}
